import { randomBytes } from 'node:crypto';
import { rmSync } from 'node:fs';
import path from 'node:path';
import type { Cleanups } from './cleanups.ts';
import { claimDataDir, writePrivateJson } from './data-dir.ts';
import { FunctionHost } from './functions.ts';
import { startHost } from './host.ts';
import { NO_PAGES } from './no-pages.ts';
import { stablePort } from './ports.ts';
import { startServices } from './services.ts';
import { readLocalSettings } from './settings.ts';
import { SiteBuilder } from './site-builder.ts';

/** The contents of DATA_DIR/local.json. */
export interface LocalInfo {
  siteUrl: string;
  inboxUrl: string | null;
  supabaseUrl: string;
  publishableKey: string;
  secretKey: string;
  adminPath: string;
  admin: { email: string; password: string } | null;
  buildHookUrl: string;
}

/** Where the pages come from. With none, only the functions answer, and the start is quick. */
export type Pages = 'built' | 'dev' | 'none';

/** Starts every part, and registers each with `cleanups` so that a failure midway is undone too. */
export async function startStack(pages: Pages, cleanups: Cleanups): Promise<LocalInfo> {
  const given = readLocalSettings();
  const dataDir = given.DATA_DIR;
  const infoFile = path.join(dataDir, 'local.json');
  const removeInfo = () => rmSync(infoFile, { force: true });

  cleanups.add(claimDataDir(dataDir));
  removeInfo();
  cleanups.add(removeInfo);
  const host = cleanups.closing(await startHost(given.PORT));

  console.log('Starting the database and the inbox...');
  const siteUrl = given.SITE_URL ?? host.url;
  const services = await startServices(given, siteUrl, cleanups, (part) =>
    stablePort(dataDir, part),
  );
  const { inboxUrl, supabaseUrl, publishableKey, secretKey, admin } = services;
  const buildHookPath = `/build_hooks/${randomBytes(12).toString('hex')}`;
  const buildHookUrl = host.url + buildHookPath;
  const adminPath = given.ADMIN_PATH ?? 'back-of-house';

  // From here on the build and the functions read the same settings as they do on Netlify.
  const localDefaults = {
    SITE_URL: siteUrl,
    SMTP_URL: services.smtpUrl,
    MAIL_FROM: services.mailFrom,
    CONTACT_TO: 'team@menufluent.test',
    HASH_SECRET: services.secrets.hashSecret,
    VAPID_PUBLIC_KEY: services.secrets.vapid.publicKey,
    VAPID_PRIVATE_KEY: services.secrets.vapid.privateKey,
    ADMIN_PATH: adminPath,
    // A local build costs nothing.
    AUTO_DEPLOYS_PER_MONTH: '10000',
    PUBLISH_QUIET_SECONDS: '2',
  };
  for (const [name, value] of Object.entries(localDefaults)) {
    if (!process.env[name]?.trim()) process.env[name] = value;
  }
  Object.assign(process.env, {
    SUPABASE_URL: supabaseUrl,
    SUPABASE_PUBLISHABLE_KEY: publishableKey,
    SUPABASE_SECRET_KEY: secretKey,
    // Never a real hook, even if one is set: a local edit must not spend a deploy.
    BUILD_HOOK_URL: buildHookUrl,
  });

  const functions = new FunctionHost();
  await functions.load();
  cleanups.add(() => functions.settle());

  let site = NO_PAGES;
  if (pages === 'dev') {
    const { startDevSite } = await import('./dev-site.ts');
    site = cleanups.closing(await startDevSite(functions));
  } else if (pages === 'built') {
    console.log('Building the site...');
    const builder = cleanups.closing(new SiteBuilder(dataDir));
    await builder.firstBuild();
    site = builder;
  }

  host.open({ functions, site, buildHookPath });
  cleanups.add(functions.schedule(given.SWEEP_SECONDS));
  const info = {
    siteUrl,
    inboxUrl,
    supabaseUrl,
    publishableKey,
    secretKey,
    adminPath,
    admin,
    buildHookUrl,
  };
  writePrivateJson(infoFile, info);
  return info;
}
