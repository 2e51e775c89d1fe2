import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { readMenuFile, refuseIfTooLarge } from '../src/menu-reader/read-menu-file.ts';

const [name] = process.argv.slice(2);

try {
  if (!name) throw new Error('Usage: npm run -s menu:check -- FILE');
  // npm moves to the project's folder first, and notes where the command was typed.
  const file = path.resolve(process.env.INIT_CWD ?? '.', name);
  refuseIfTooLarge((await stat(file)).size);

  const { items, skipped, warnings } = await readMenuFile(await readFile(file));
  for (const { line, text, reason } of warnings)
    console.error(`Line ${line}, “${text}”: ${reason}`);
  console.log(JSON.stringify({ items, skipped }, null, 2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
