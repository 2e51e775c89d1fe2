import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp, restore } from '../../scripts/local/backup.ts';
import { loadSecrets } from '../../scripts/local/data-dir.ts';
import { listen } from '../../scripts/local/listen.ts';
import { stablePort } from '../../scripts/local/ports.ts';
import { emptyPglite } from '../support/test-database.ts';

function newFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'menufluent-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const portOf = (folder) => stablePort(folder, 'database');

test('a port that is taken is replaced once, with a word of what to do', async () => {
  const warn = vi.spyOn(console, 'warn').mockReturnValue();
  const folder = newFolder();
  const first = await portOf(folder);
  expect(await portOf(folder)).toBe(first);

  const other = await listen(first, (_, response) => response.end());
  const second = await portOf(folder);
  await other.close();
  expect(await portOf(folder)).toBe(second);
  expect(warn.mock.calls).toEqual([
    [
      `Port ${first} is in use, so the database has moved to ${second}. Reload open tabs and installed apps.`,
    ],
  ]);
});

test.each(['', 'eighty', '99999', '-1'])('a damaged note, “%s”, is written anew', async (note) => {
  const folder = newFolder();
  writeFileSync(path.join(folder, 'database-port'), note);
  expect(await portOf(folder)).toBe(await portOf(folder));
});

test('a restore keeps the port of its folder, and gives a new folder the backup’s', async () => {
  const [original, used, fresh] = [newFolder(), newFolder(), newFolder()];
  loadSecrets(original);
  const database = await emptyPglite(path.join(original, 'database'));
  await database.exec('create table assessments ()');
  await database.close();
  const ports = [await portOf(used), await portOf(original)];

  const file = path.join(original, 'backup.tar.gz');
  await backUp(original, file);
  await restore(used, file);
  await restore(fresh, file);
  expect([await portOf(used), await portOf(fresh)]).toEqual(ports);
});
