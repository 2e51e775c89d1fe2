// `npm run check -- WORD`: the quick checks, on the files that have the word in their path.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { SetupError } from '../src/lib/read-settings.ts';
import { runCommand } from './command.ts';

async function passes(tool: string, ...args: string[]): Promise<boolean> {
  const child = spawn(process.execPath, ['scripts/launch.mjs', tool, ...args], {
    stdio: 'inherit',
  });
  await once(child, 'close');
  return child.exitCode === 0;
}

await runCommand(async () => {
  const [area] = process.argv.slice(2);
  const code = globSync('{src,netlify,scripts,tests}/**/*.{ts,tsx,mjs,astro}');
  const files = area ? code.filter((file) => file.includes(area)) : [];
  if (!area || files.length === 0)
    throw new SetupError('Give a word from some files’ path: npm run check -- menu-reader');

  const results = await Promise.all([
    passes('prettier', '--check', '--log-level=warn', ...files),
    passes('eslint', '--max-warnings=0', '--no-warn-ignored', ...files),
    passes('vitest', 'run', '--project=unit', '--project=server', '--passWithNoTests', area),
  ]);
  if (results.includes(false)) process.exitCode = 1;
});
