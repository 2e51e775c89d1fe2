import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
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

const sources = {
  async 'a tarball'(folder) {
    const { stdout } = await run('npm', ['pack', '--silent', '--pack-destination', folder]);
    return path.join(folder, stdout.trim().split('\n').at(-1));
  },

  /** A repository of the files as they are now, committed or not. */
  async 'a git URL'(folder) {
    await run('git', ['init', '--bare', folder]);
    const git = (...args) => run('git', ['--git-dir', folder, '--work-tree', '.', ...args]);
    await git('add', '--all');
    await git(
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.test',
      'commit',
      '--no-gpg-sign',
      '-m',
      'Test',
    );
    return `git+${pathToFileURL(folder).href}`;
  },
};

test.for(Object.keys(sources))(
  'from %s, `npx menufluent my-site` gives a working assessment',
  async (kind, { page }) => {
    const source = await sources[kind](emptyFolder());
    const cwd = emptyFolder();
    // npx keeps what it installs in the cache folder, so it gets its own, sharing the downloads.
    const cache = emptyFolder();
    const usualCache = (await run('npm', ['config', 'get', 'cache'])).stdout.trim();
    mkdirSync(path.join(usualCache, '_cacache'), { recursive: true });
    symlinkSync(path.join(usualCache, '_cacache'), path.join(cache, '_cacache'));

    const instance = await spawnForTest(
      { NODE_ENV: '', npm_config_cache: cache, npm_config_prefer_offline: 'true' },
      { command: ['npx', '--yes', '--package', source, 'menufluent', 'my-site'], cwd },
    );
    const local = await instance.ready();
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
  },
);

test('it will not write into a folder that holds something', async () => {
  const folder = emptyFolder();
  mkdirSync(path.join(folder, 'mine'));
  await expect(run(process.execPath, ['scripts/create-site.mjs', folder])).rejects.toThrow(
    'not an empty folder',
  );
  expect(existsSync(path.join(folder, 'package.json'))).toBe(false);
});
