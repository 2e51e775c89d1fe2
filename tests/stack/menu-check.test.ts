import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { sheetWith, workbook } from '../support/workbook.ts';

function check(content) {
  const folder = mkdtempSync(path.join(tmpdir(), 'menufluent-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, 'menu.csv'), content);
  return promisify(execFile)(
    'npm',
    ['run', '-s', 'menu:check', '--', path.join(folder, 'menu.csv')],
    { env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=256' } },
  );
}

test('it prints only JSON, with warnings apart', async () => {
  const { stdout, stderr } = await check(
    'Dish,Price,Milk\nMains:\nStew,market,x\nCrab soup,Cup 7 / Bowl 11,',
  );
  expect(JSON.parse(stdout)).toEqual({
    items: [
      {
        name: 'Stew',
        section: 'Mains',
        allergens: { milk: 'contains' },
        sizes: [],
        suggests: [],
        needsCheck: ['price'],
      },
      {
        name: 'Crab soup',
        section: 'Mains',
        price: 7,
        sizes: [
          { label: 'Cup', price: 7 },
          { label: 'Bowl', price: 11 },
        ],
        suggests: ['crustaceans'],
        needsCheck: [],
      },
    ],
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

test('a stray cell in a sheet’s last corner costs no memory', async () => {
  const Menu = sheetWith({ A1: 'Dish', B1: 'Price', A2: 'Stew', B2: 19, XFD1048576: 'x' });
  const { stdout } = await check(workbook({ Menu }));
  expect(JSON.parse(stdout).items).toEqual([
    { name: 'Stew', price: 19, sizes: [], suggests: [], needsCheck: [] },
  ]);
});
