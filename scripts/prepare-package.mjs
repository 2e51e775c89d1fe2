// npm runs this before it packs, from a checkout and from a git URL alike.
import { cpSync } from 'node:fs';
import { PACKAGE_EXTRAS } from './launcher/package-extras.mjs';

for (const [file, standIn] of Object.entries(PACKAGE_EXTRAS)) cpSync(file, standIn);
