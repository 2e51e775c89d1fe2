import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';

/** The real launcher in a project of one small package, so that npm needs no registry. */
function smallProject() {
  const cwd = mkdtempSync(path.join(inject('runFolder'), 'project-'));
  for (const file of ['.nvmrc', 'scripts/launch.mjs', 'scripts/launcher']) {
    cpSync(file, path.join(cwd, file), { recursive: true });
  }
  const write = (file, text) => writeFileSync(path.join(cwd, file), text);
  mkdirSync(path.join(cwd, 'tool'));
  write('tool/package.json', JSON.stringify({ name: 'tool', version: '1.0.0', bin: 'bin.js' }));
  write('tool/bin.js', "console.log('The tool ran.');");
  write('package.json', JSON.stringify({ devDependencies: { tool: 'file:tool' } }));
  return (program, ...args) => promisify(execFile)(program, args, { cwd });
}

test('packages are installed once, and again after a production install removed them', async () => {
  const run = smallProject();
  const launch = () => run(process.execPath, 'scripts/launch.mjs', 'tool');
  const installedAndRan = {
    stdout: 'The tool ran.\n',
    stderr: expect.stringContaining('Installing packages'),
  };
  await run('npm', 'install', '--package-lock-only', '--no-audit');

  expect(await launch()).toEqual(installedAndRan);
  expect(await launch()).toEqual({ stdout: 'The tool ran.\n', stderr: '' });

  await run('npm', 'install', '--omit=dev', '--no-audit');
  expect(await launch()).toEqual(installedAndRan);
});
