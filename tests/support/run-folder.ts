import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** A folder for what one worker makes and all can use. It goes when the run ends. */
export function setup(project) {
  const folder = mkdtempSync(path.join(tmpdir(), 'menufluent-run-'));
  project.provide('runFolder', folder);
  return () => rmSync(folder, { recursive: true });
}
