import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

function check(content) {
  const folder = mkdtempSync(path.join(tmpdir(), 'menufluent-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, 'menu.csv'), content);
  return promisify(execFile)('npm', [
    'run',
    '-s',
    'menu:check',
    '--',
    path.join(folder, 'menu.csv'),
  ]);
}

test('it prints only JSON, with warnings apart', async () => {
  const { stdout, stderr } = await check('Dish,Price,Milk\nMains:\nStew,market,x');
  expect(JSON.parse(stdout)).toEqual({
    items: [{ name: 'Stew', section: 'Mains', allergens: { milk: 'contains' } }],
    skipped: [{ line: 2, text: 'Mains:', reason: 'It is a section heading.' }],
  });
  expect(stderr).toContain('Line 3, “market”');
});

test('it exits 1 with the cause', async () => {
  await expect(check('')).rejects.toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('No menu items'),
  });
});
