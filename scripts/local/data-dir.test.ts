import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadSecrets } from './data-dir.ts';

test('a folder from before push keeps its secrets, and gains keys once', () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'menufluent-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const released = {
    publishableKey: 'sb_publishable_1',
    secretKey: 'sb_secret_2',
    jwtSecret: '3',
    hashSecret: '4',
    admin: { email: 'admin@menufluent.test', password: '5' },
  };
  const file = path.join(folder, 'secrets.json');
  writeFileSync(file, JSON.stringify(released));

  const { vapid, ...kept } = loadSecrets(folder);
  expect(kept).toEqual(released);
  expect([vapid.publicKey.length, vapid.privateKey.length]).toEqual([87, 43]);
  expect(loadSecrets(folder).vapid).toEqual(vapid);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});
