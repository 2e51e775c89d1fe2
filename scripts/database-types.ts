import { writeFile } from 'node:fs/promises';
import { runCommand } from './command.ts';
import { generateDatabaseTypes, TYPES_FILE } from './local/generate-types.ts';

await runCommand(async () => {
  await writeFile(TYPES_FILE, await generateDatabaseTypes());
  console.log(`Wrote ${TYPES_FILE}`);
});
