#!/usr/bin/env node
// `npx menufluent my-site`: lays the site out in a new folder and starts it.
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_EXTRAS } from './launcher/package-extras.mjs';
import { root, say } from './launcher/run.mjs';

const USAGE =
  'Usage: npx menufluent FOLDER\nLays a MenuFluent site out in a new folder, and starts it.';
const [name, ...rest] = process.argv.slice(2);

if (!name || name.startsWith('-') || rest.length > 0) {
  say(USAGE);
  process.exit(name === '--help' || name === '-h' ? 0 : 1);
}

const target = path.resolve(name);
if (existsSync(target) && (!statSync(target).isDirectory() || readdirSync(target).length > 0)) {
  say(
    `${name} already exists and is not an empty folder. To start a site that is there, run npm start in it.`,
  );
  process.exit(1);
}

/** @type {{ files: string[] }} */
const { files } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
for (const entry of ['package.json', ...files]) {
  cpSync(path.join(root, entry), path.join(target, entry), { recursive: true });
}
for (const [file, standIn] of Object.entries(PACKAGE_EXTRAS)) {
  cpSync(path.join(root, standIn), path.join(target, file));
}

say(`The site is in ${target}. Next time, run npm start there.`);
process.argv.splice(2, Infinity, 'scripts/start.ts');
await import(pathToFileURL(path.join(target, 'scripts/launch.mjs')).href);
