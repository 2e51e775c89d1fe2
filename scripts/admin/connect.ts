import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SetupError } from '../../src/lib/read-settings.ts';
import type { Cleanups } from '../local/cleanups.ts';
import { tryClaimDataDir } from '../local/data-dir.ts';
import { freePort, HOST } from '../local/listen.ts';
import { startServices } from '../local/services.ts';
import { readLocalSettings } from '../local/settings.ts';
import type { LocalInfo } from '../local/stack.ts';

/** The Supabase that the settings name, else the local one, started for the purpose if need be. */
export async function findSupabase(
  cleanups: Cleanups,
): Promise<Pick<LocalInfo, 'supabaseUrl' | 'secretKey'>> {
  const given = readLocalSettings();
  if (given.SUPABASE_URL && given.SUPABASE_SECRET_KEY) {
    return { supabaseUrl: given.SUPABASE_URL, secretKey: given.SUPABASE_SECRET_KEY };
  }

  const release = tryClaimDataDir(given.DATA_DIR);
  if (release) {
    cleanups.add(release);
    const siteUrl = given.SITE_URL ?? `http://${HOST}:${given.PORT}`;
    console.error(`The site is not running. Any mail waits in its inbox, and links to ${siteUrl}.`);
    // No browser comes to these, so the site's own ports are left as they are.
    return startServices(given, siteUrl, cleanups, () => freePort());
  }

  const infoFile = path.join(given.DATA_DIR, 'local.json');
  if (!existsSync(infoFile))
    throw new SetupError('The site is still starting. Try again in a moment.');
  return JSON.parse(readFileSync(infoFile, 'utf8')) as LocalInfo;
}
