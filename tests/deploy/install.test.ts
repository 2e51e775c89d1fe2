import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import {
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { extract } from 'tar';
import { describe, onTestFinished } from 'vitest';
import { fillAssessment, submitButton } from '../support/assessment.ts';
import { expect, test } from '../support/browser.ts';
import { waitForMail } from '../support/inbox.ts';
import { spawnForTest } from '../support/instance.ts';

const run = promisify(execFile);

function emptyFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'menufluent-install-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }), 300_000);
  return folder;
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const folder = emptyFolder();
  await run('git', ['init', '--bare', folder]);
  const git = (...args) => run('git', ['--git-dir', folder, '--work-tree', '.', ...args]);
  await git('add', '--all');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.test'];
  await git(...author, 'commit', '--no-gpg-sign', '-m', 'Test');
  return `git+${pathToFileURL(folder).href}#${(await git('rev-parse', 'HEAD')).stdout.trim()}`;
}

async function unpackedTarball() {
  const folder = emptyFolder();
  const { stdout } = await run('npm', ['pack', '--silent', '--pack-destination', folder]);
  await extract({ file: path.join(folder, stdout.trim().split('\n').at(-1)), cwd: folder });
  return path.join(folder, 'package');
}

/** Each of a package's own files, with a digest of its bytes. */
function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => path.relative(folder, path.join(parentPath, name)))
    .filter((file) => !file.startsWith('node_modules'))
    .map((file) => [file, hash('sha256', readFileSync(path.join(folder, file)))]);
  return Object.fromEntries(entries);
}

// Installing takes minutes. So it is done once, and the tarball is shown to be the package that ran.
describe('`npx menufluent my-site`', () => {
  let installed;

  test('from a git URL, gives a working assessment', async ({ page }) => {
    const cwd = emptyFolder();
    // npx keeps what it installs in the cache folder, so it gets its own, sharing the downloads.
    const cache = emptyFolder();
    const usualCache = (await run('npm', ['config', 'get', 'cache'])).stdout.trim();
    mkdirSync(path.join(usualCache, '_cacache'), { recursive: true });
    symlinkSync(path.join(usualCache, '_cacache'), path.join(cache, '_cacache'));

    const url = await gitUrl();
    const instance = await spawnForTest(
      {
        NODE_ENV: '',
        npm_config_cache: cache,
        npm_config_prefer_offline: 'true',
        // npm would install every package in a throwaway clone, for a `prepare` that uses none.
        _PACOTE_NO_PREPARE_: url,
      },
      { command: ['npx', '--yes', '--package', url, 'menufluent', 'my-site'], cwd },
    );
    const local = await instance.ready();
    installed = filesIn(globSync(path.join(cache, '_npx/*/node_modules/menufluent'))[0]);
    for (const file of ['package-lock.json', '.gitignore', 'netlify.toml', 'README.md']) {
      expect(readFileSync(path.join(cwd, 'my-site', file), 'utf8')).toBe(
        readFileSync(file, 'utf8'),
      );
    }

    await page.goto(`${local.siteUrl}/assessment`);
    const { email } = await fillAssessment(page);
    await submitButton(page).click();
    await Promise.all([page.waitForEvent('download'), page.getByText('Download PDF').click()]);
    expect((await waitForMail(local, email)).subject).toContain('66.7');
    await instance.stop();
  });

  test('from a tarball, runs the same package, byte for byte', async () => {
    expect(filesIn(await unpackedTarball())).toEqual(installed);
  });
});

test('it will not write into a folder that holds something', async () => {
  const folder = emptyFolder();
  mkdirSync(path.join(folder, 'mine'));
  await expect(run(process.execPath, ['scripts/create-site.mjs', folder])).rejects.toThrow(
    'not an empty folder',
  );
  expect(existsSync(path.join(folder, 'package.json'))).toBe(false);
});
