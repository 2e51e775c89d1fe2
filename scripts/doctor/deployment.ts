import { readdirSync } from 'node:fs';
import { createClient } from '@supabase/supabase-js';
import { CLIENT_OPTIONS } from '../../netlify/lib/database.ts';
import { failureReason, smtpTransport } from '../../netlify/lib/mail/smtp.ts';
import { vapidSubject } from '../../netlify/lib/push/vapid.ts';
import { serverSettingsSchema, type ServerSettings } from '../../netlify/lib/settings.ts';
import type { Database } from '../../src/lib/database-types.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { readSettings } from '../../src/lib/read-settings.ts';
import { checkPhotoBucket } from './photo-bucket.ts';
import { checkPushKeys } from './push-keys.ts';
import { checkSite } from './site.ts';

type Env = Record<string, string | undefined>;
/** Reads one setting, so that a missing one fails only the checks that need it. */
type Setting = <Name extends keyof ServerSettings>(name: Name) => ServerSettings[Name];
/** Returns what it found, or throws what is wrong. None sends mail, deploys or writes. */
type Check = (setting: Setting) => Promise<string> | string;

const NETLIFY_HOOK = /^https:\/\/api\.netlify\.com\/build_hooks\/[\da-f]{24}(\?.*)?$/;
const LEAD_TABLES = ['assessments', 'early_adopters', 'outbox'] as const;
const NOT_GRANTED = '42501';
const NO_SUCH_FUNCTION = 'PGRST202';

const client = (setting: Setting, key: 'SUPABASE_SECRET_KEY' | 'SUPABASE_PUBLISHABLE_KEY') =>
  createClient<Database>(setting('SUPABASE_URL'), setting(key), CLIENT_OPTIONS);

const checks: Record<string, Check> = {
  async Database(setting) {
    const { data: applied, error } = await client(setting, 'SUPABASE_SECRET_KEY').rpc(
      'applied_migrations',
    );
    if (error?.code === NO_SUCH_FUNCTION)
      throw new Error('Migrations are missing. Run `supabase db push`.');
    if (error) throw new Error(`Check SUPABASE_URL and SUPABASE_SECRET_KEY: ${error.message}`);

    const files = readdirSync('supabase/migrations');
    const missing = files.filter((file) => !applied.includes(file.split('_')[0] ?? ''));
    if (missing.length > 0)
      throw new Error(`Not applied: ${missing.join(', ')}. Run \`supabase db push\`.`);
    return `it answers, and has all ${files.length} migrations`;
  },

  async Admin(setting) {
    const admins = await resultOf(client(setting, 'SUPABASE_SECRET_KEY').rpc('list_admins'));
    if (admins.length === 0) throw new Error('There is none. Run `npm run admin -- add EMAIL`.');
    return admins.join(', ');
  },

  async 'Publishable key'(setting) {
    const visitor = client(setting, 'SUPABASE_PUBLISHABLE_KEY');
    // A wrong key reads no lead either, and would prove nothing.
    await resultOf(visitor.from('blog_posts').select('id').limit(1));

    let refusals = 0;
    for (const table of LEAD_TABLES) {
      const { data, error } = await visitor.from(table).select('id').limit(1);
      if (data?.length)
        throw new Error(`Anyone can read ${table}. Restore its row-level security at once.`);
      if (error && error.code !== NOT_GRANTED) throw new Error(error.message);
      if (error) refusals++;
    }
    return refusals === LEAD_TABLES.length
      ? 'it works, and is refused by every table of leads'
      : 'it works, and reads no lead (which proves more once one is stored)';
  },

  Photos: (setting) => checkPhotoBucket(client(setting, 'SUPABASE_SECRET_KEY').storage),

  async SMTP(setting) {
    await smtpTransport(setting('SMTP_URL'))
      .verify()
      .catch((error: unknown) => {
        throw new Error(failureReason(error));
      });
    return new URL(setting('SMTP_URL')).username
      ? 'signed in'
      : 'connected, with no sign-in in SMTP_URL';
  },

  'Build hook'(setting) {
    if (NETLIFY_HOOK.test(setting('BUILD_HOOK_URL')))
      return 'it has the right form (not called, as that costs a deploy)';
    throw new Error('BUILD_HOOK_URL should look like https://api.netlify.com/build_hooks/ID.');
  },

  Site: (setting) => checkSite(setting('SITE_URL'), setting('PUBLIC_API_BASE')),

  'Push keys': (setting) =>
    checkPushKeys({
      publicKey: setting('VAPID_PUBLIC_KEY'),
      privateKey: setting('VAPID_PRIVATE_KEY'),
      subject: vapidSubject({
        VAPID_SUBJECT: setting('VAPID_SUBJECT'),
        CONTACT_TO: setting('CONTACT_TO'),
      }),
      apiBase: setting('PUBLIC_API_BASE') ?? setting('SITE_URL'),
    }),
};

export async function checkDeployment(env: Env) {
  const setting: Setting = (name) =>
    (
      readSettings(
        serverSettingsSchema.pick({ [name]: true } as { SITE_URL: true }),
        env,
      ) as ServerSettings
    )[name];
  const Settings: Check = () =>
    readSettings(serverSettingsSchema, env) && 'all are present and well formed';

  return Promise.all(
    Object.entries({ Settings, ...checks }).map(async ([name, check]) => {
      try {
        return { name, ok: true, detail: await check(setting) };
      } catch (error) {
        return { name, ok: false, detail: error instanceof Error ? error.message : String(error) };
      }
    }),
  );
}
