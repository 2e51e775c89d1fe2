import { createReadStream } from 'node:fs';
import path from 'node:path';
import { blob } from 'node:stream/consumers';
import { MAX_BYTES } from '../../src/menu-reader/formats/limits.ts';
import { layOut } from '../../src/menu-reader/layout/lay-out.ts';
import { contentOfFiles } from '../../src/menu-reader/open-content.ts';
import type { Reading } from '../../src/menu-reader/reading.ts';
import { MenuFileError } from '../../src/menu-reader/refusal.ts';
import { printTools } from './print-tools.ts';
import { loadWords } from './words.ts';

/** Reads a menu that a command's arguments name: one file, or a photo of each page. */
export async function readGivenFile(...names: string[]): Promise<Reading> {
  const files = await Promise.all(
    names
      // npm moves to the project's folder first, and notes where the command was typed.
      .map((name) => path.resolve(process.env.INIT_CWD ?? '.', name))
      .map((file) => blob(createReadStream(file, { end: MAX_BYTES }))),
  );
  return layOut(await contentOfFiles(files as Blob[], { tools: printTools }), []).read();
}

export async function whyRefused(error: unknown): Promise<string> {
  if (error instanceof MenuFileError) return (await loadWords()).explainFileRefusal(error.refusal);
  return error instanceof Error ? error.message : String(error);
}
