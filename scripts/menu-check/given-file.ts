import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { refuseIfTooLargeInPrint } from '../../src/menu-reader/formats/limits.ts';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import type { Reading } from '../../src/menu-reader/reading.ts';
import { MenuFileError } from '../../src/menu-reader/refusal.ts';
import { loadWords } from './words.ts';

/** Reads a menu that a command's argument names. */
export async function readGivenFile(name: string): Promise<Reading> {
  // npm moves to the project's folder first, and notes where the command was typed.
  const file = path.resolve(process.env.INIT_CWD ?? '.', name);
  refuseIfTooLargeInPrint((await stat(file)).size);
  return readMenuFile(await readFile(file));
}

export async function whyRefused(error: unknown): Promise<string> {
  if (error instanceof MenuFileError) return (await loadWords()).explainFileRefusal(error.refusal);
  return error instanceof Error ? error.message : String(error);
}
