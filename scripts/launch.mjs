// Every npm script starts here: `node scripts/launch.mjs <script.ts | tool> [arguments]`.
// It has no dependencies and runs on old versions of Node, because its job is to get both.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ensureNode, V8_FLAGS } from './launcher/node.mjs';
import { ensurePackages } from './launcher/packages.mjs';
import { root, say } from './launcher/run.mjs';

/** The arguments that make Node run one of our scripts or an installed tool. @param {string} task */
function nodeArguments(task) {
  // Tests must never see the owner's real settings.
  const envFile =
    task !== 'vitest' && existsSync(path.join(root, '.env')) ? ['--env-file=.env'] : [];
  if (task.endsWith('.ts'))
    return [...envFile, ...V8_FLAGS, '--import', './scripts/launcher/jsx.mjs', task];

  const folder = path.join(root, 'node_modules', task);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const [program = ''] = typeof bin === 'string' ? [bin] : Object.values(bin);
  return [...envFile, path.join(folder, program)];
}

const [task = '', ...taskArguments] = process.argv.slice(2);

try {
  const node = ensureNode();
  process.env.PATH = [path.dirname(node), process.env.PATH].join(path.delimiter);
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  process.env.DO_NOT_TRACK = '1';
  process.env.NODE_COMPILE_CACHE ??= path.join(root, '.tools/compile-cache');
  ensurePackages();

  const child = spawn(node, [...nodeArguments(task), ...taskArguments], {
    cwd: root,
    stdio: 'inherit',
  });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on('exit', (code) => process.exit(code ?? 1));
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  process.exit(1);
}
