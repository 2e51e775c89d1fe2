import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { zipFunctions } from '@netlify/zip-it-and-ship-it';
import { parse } from 'smol-toml';

/** The functions as Netlify bundles them, outside the repository, once for all the tests. */
export async function setup(project) {
  const folder = mkdtempSync(path.join(tmpdir(), 'menufluent-bundles-'));
  const { directory, ...byName } = parse(readFileSync('netlify.toml', 'utf8')).functions;
  const config = Object.fromEntries(
    Object.entries(byName).map(([name, own]) => [
      name,
      { includedFiles: own.included_files, includedFilesBasePath: process.cwd() },
    ]),
  );
  const options = { archiveFormat: 'none', basePath: process.cwd(), config };
  project.provide('bundles', await zipFunctions(directory, folder, options));
  return () => rmSync(folder, { recursive: true });
}
