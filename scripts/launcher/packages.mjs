import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root, run, say } from './run.mjs';

const modules = path.join(root, 'node_modules');
const stampFile = path.join(modules, '.menufluent-stamp');

/** A production install removes every package, and leaves the stamp. */
function allPresent() {
  /** @type {{ devDependencies: Record<string, string> }} */
  const { devDependencies } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
  return Object.keys(devDependencies).every((name) =>
    existsSync(path.join(modules, name, 'package.json')),
  );
}

/** Installs the packages when they are missing, or older than the lockfile. */
export function ensurePackages() {
  const stamp = createHash('sha256')
    .update(readFileSync(path.join(root, 'package-lock.json')))
    .update(`${process.platform} ${process.arch}`)
    .digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp && allPresent()) return;

  say('Installing packages. The first time can take a few minutes.');
  // `npm ci` would throw away an install that needs only a touch, such as Netlify's own.
  const command = existsSync(modules) ? ['install', '--no-save'] : ['ci'];
  if (!run('npm', [...command, '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'])) {
    throw new Error('Could not install the packages. npm gives the reason above.');
  }
  writeFileSync(stampFile, stamp);
}
