import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { findOnPath, root, run, say } from './run.mjs';

const major = Number.parseInt(readFileSync(path.join(root, '.nvmrc'), 'utf8'), 10);
const FOLDER = path.join('.tools', `node-${major}`);
const home = path.join(root, FOLDER);

/**
 * V8 would spend five seconds optimising the parts of PGlite that run only while it starts. What
 * stays hot is still optimised. A flag set any later would void the compile cache.
 */
export const V8_FLAGS = ['--wasm-tiering-budget=1000000000'];

/** The path of a Node that is new enough, fetched into an ignored folder if this one is not. */
export function ensureNode() {
  if (Number.parseInt(process.versions.node, 10) >= major) return process.execPath;

  const fetchedBefore = fetchedNode();
  if (fetchedBefore) return fetchedBefore;

  say(
    `This is Node ${process.versions.node} and the project needs ${major}. Fetching it into ${FOLDER}.`,
  );
  for (const fetchNode of [fromCondaForge, fromNpm]) {
    rmSync(home, { recursive: true, force: true });
    const node = fetchNode() ? fetchedNode() : undefined;
    if (node) return node;
  }
  throw new Error(`Could not fetch Node ${major}. Install it yourself, then try again.`);
}

function fromCondaForge() {
  const args = [
    'create',
    '-y',
    '-q',
    '-p',
    home,
    '--override-channels',
    '-c',
    'conda-forge',
    `nodejs=${major}`,
  ];
  return findOnPath('micromamba') !== undefined && run('micromamba', args);
}

function fromNpm() {
  mkdirSync(home, { recursive: true });
  // The package's install script is what fetches the binary for this platform.
  writeFileSync(
    path.join(home, 'package.json'),
    JSON.stringify({ private: true, allowScripts: { node: true } }),
  );
  return run('npm', ['install', '--prefix', FOLDER, '--no-audit', '--no-fund', `node@${major}`]);
}

/** Asks for the version, so that an interrupted download is not mistaken for a Node. */
function fetchedNode() {
  const file = process.platform === 'win32' ? 'node.exe' : 'node';
  return ['bin', '.', 'node_modules/node/bin']
    .map((folder) => path.join(home, folder, file))
    .find((node) =>
      spawnSync(node, ['--version'], { encoding: 'utf8' }).stdout?.startsWith(`v${major}.`),
    );
}
