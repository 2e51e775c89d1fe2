import { StoreError } from '../src/lib/query-result.ts';
import { SetupError } from '../src/lib/read-settings.ts';

function describe(error: unknown): unknown {
  if (error instanceof StoreError)
    return `The database refused or did not answer: ${error.message}`;
  return error instanceof SetupError ? error.message : error;
}

/** Runs a script. A fault in the setup gets its one line; a bug keeps its stack. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    console.error(describe(error));
    process.exit(1);
  }
}
