import { execFile } from 'node:child_process';
import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { blankItem } from '../../src/domain/menu/item.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { loadSecrets } from '../local/data-dir.ts';
import { timed, type Bench } from './measure.ts';
import { startMailService, startPushService, type Arrivals } from './notice-services.ts';
import { startSite, type Site } from './site.ts';

const RESTAURANTS = 200;
const PEOPLE = 10_000;
/** Of every hundred people: each push service's delay and share. The other 15 get mail. */
const PUSH_SERVICES = [
  { delayMs: 150, share: 50 },
  { delayMs: 100, share: 30 },
  { delayMs: 300, share: 5 },
];
const MAIL_DELAY_MS = 150;
/** Besides those, and at a push service that never answers. */
const UNANSWERED = 20;

const LIMIT_MS = 30_000;
/** A reminder waits for an hour, which is twelve sweeps. */
const MOST_SWEEPS = 12;
const LEAD_GOAL_MS = 5000;
const [WAITING_LEAD, NEW_LEAD] = ['waiting@lead.test', 'new@lead.test'];

/** A dish as the product stores one, for every restaurant to copy. */
async function seedDish({ client, local }: Site) {
  const director = client(local.publishableKey);
  await director.auth.signInWithPassword(local.admin ?? { email: '', password: '' });
  const names = { name: 'Bench Bistro', first_name: 'The', last_name: 'Director' };
  await resultOf(director.rpc('create_company', { ...names, time_zone: 'UTC' }));
  const { id } = await resultOf(director.from('restaurants').select('id').single<{ id: string }>());
  const menu = { menu: randomUUID(), name: 'Menu', restaurant: id, revision: 0, removed: [] };
  const soup = itemRow({ ...blankItem(randomUUID(), 'dish'), name: 'Soup' });
  await resultOf(director.rpc('import_items', { ...menu, stated_items: [soup] }));
}

/** Person `n` is `n@example.test`, and their subscription's path is the same. */
async function seedStaff({ sql }: Site, serviceOf: (n: number) => string | undefined) {
  const count = PEOPLE + UNANSWERED;
  await sql`
    create temporary table places as
    select n, gen_random_uuid() as id, gen_random_uuid() as company from generate_series(0, ${RESTAURANTS - 1}) n`;
  await sql`insert into companies (id, name) select company, 'Company ' || n from places`;
  await sql`
    insert into restaurants (id, company_id, name, time_zone, quiet_from, quiet_until)
    select id, company, 'Bistro ' || n, ${zoneAtNoon()}, '00:00', '00:00' from places`;
  await sql`insert into menus (id, company_id, name) select id, company, 'Dinner' from places`;
  await sql`insert into restaurant_menus (company_id, restaurant_id, menu_id) select company, id, id from places`;
  await sql`
    insert into items
    select copied.* from places, items, jsonb_populate_record(
      items, jsonb_build_object('id', places.id, 'company_id', company, 'menu_id', places.id)
    ) copied`;

  const services = Array.from({ length: count }, (_, n) => ({ n, url: serviceOf(n) ?? null }));
  await sql`
    create temporary table staff as
    select gen_random_uuid() as id, person.n || '@example.test' as email, url, places.id as restaurant, company
    from jsonb_to_recordset(${sql.json(services)}) person (n integer, url text)
    join places on places.n = person.n / ${Math.ceil(count / RESTAURANTS)}`;
  await sql`insert into auth.users (id, email) select id, email from staff`;
  await sql`insert into auth.sessions (id, user_id) select id, id from staff`;
  await sql`
    insert into members (id, company_id, user_id, first_name, last_name, email, role)
    select id, company, id, 'Server', email, email, 'employee' from staff`;
  await sql`insert into assignments (company_id, member_id, restaurant_id) select company, id, restaurant from staff`;
  const p256dh = createECDH('prime256v1').generateKeys('base64url');
  await sql`
    select save_push_subscription(
      id, split_part(url, '/', 3), url || '/' || email, ${p256dh}, ${randomBytes(16).toString('base64url')}, 1
    ) from staff where url is not null`;
  await sql`
    insert into reminders (member_id, company_id, restaurant_id, days, time_of_day, next_at)
    select id, company, restaurant, '{1,2,3,4,5,6,7}', '15:00', now() from staff`;
  await sql`vacuum analyze`;
}

/** So that no restaurant's day turns, and its reminders lapse, while this runs. */
function zoneAtNoon(): string {
  const hoursBehind = new Date().getUTCHours() - 12;
  return `Etc/GMT${hoursBehind < 0 ? '' : '+'}${hoursBehind}`;
}

/** The scheduled function in a process of its own, so that its cold start counts too. */
function sweeper({ local, instance }: Site, env: Record<string, string>) {
  const { vapid, hashSecret } = loadSecrets(instance.settings.DATA_DIR);
  const settings = {
    ...process.env,
    ...instance.settings,
    SITE_URL: local.siteUrl,
    ADMIN_PATH: local.adminPath,
    SUPABASE_URL: local.supabaseUrl,
    SUPABASE_PUBLISHABLE_KEY: local.publishableKey,
    SUPABASE_SECRET_KEY: local.secretKey,
    BUILD_HOOK_URL: local.buildHookUrl,
    AUTO_DEPLOYS_PER_MONTH: '0',
    MAIL_FROM: 'hello@menufluent.test',
    CONTACT_TO: 'team@menufluent.test',
    HASH_SECRET: hashSecret,
    VAPID_PUBLIC_KEY: vapid.publicKey,
    VAPID_PRIVATE_KEY: vapid.privateKey,
    ...env,
  };
  const script = `
    const { default: sweep } = await import('./netlify/functions/sweep.ts');
    process.exit((await sweep()).ok ? 0 : 1);`;
  return () => promisify(execFile)(process.execPath, ['-e', script], { env: settings });
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

export const benchReminders: Bench = async (context) => {
  const { cleanups } = context;
  const arrivals: Arrivals = new Map();
  const mail = cleanups.closing(await startMailService(arrivals, MAIL_DELAY_MS));
  const silent = cleanups.closing(await startPushService(arrivals));
  const urls: string[] = [];
  for (const { delayMs, share } of PUSH_SERVICES) {
    const { url } = cleanups.closing(await startPushService(arrivals, delayMs));
    urls.push(...Array<string>(share).fill(url));
  }

  const env = { SMTP_URL: mail.url, ALLOW_PRIVATE_WEBHOOKS: 'true' };
  const site = await startSite(context, { ...env, SWEEP_SECONDS: '3600' }, 'no pages');
  const { sql } = site;
  const sweep = sweeper(site, env);
  const reached = () => [...arrivals.keys()].filter((to) => to.endsWith('@example.test')).length;
  const arrivalOf = (address: string) => arrivals.get(address)?.[0] ?? Number.NaN;

  mail.busyFor.add(WAITING_LEAD);
  await site.submit(WAITING_LEAD);
  while ((await sql`select from outbox where last_error is not null`).length === 0) await pause(50);
  mail.busyFor.clear();
  await seedDish(site);
  await seedStaff(site, (n) => (n < PEOPLE ? urls[n % 100] : silent.url));

  let submittedAt = Number.NaN;
  async function submitMeanwhile(sweeping: Promise<unknown>) {
    const ended = sweeping.then(() => true);
    while (reached() < PEOPLE / 20) if (await Promise.race([ended, pause(50, false)])) return;
    submittedAt = performance.now();
    await site.submit(NEW_LEAD);
  }

  const sweeps: { ms: number; start: number; sent: number }[] = [];
  while (sweeps.length < MOST_SWEEPS && reached() < PEOPLE + UNANSWERED) {
    // In place of the five minutes between sweeps.
    await sql`update outbox set next_attempt_at = now() where status = 'pending' and last_error is not null`;
    const [before, start] = [reached(), performance.now()];
    const sweeping = timed(sweep);
    const [ms] = await Promise.all([sweeping, sweeps.length === 0 && submitMeanwhile(sweeping)]);
    sweeps.push({ ms, start, sent: reached() - before });
  }

  const twice = [...arrivals.values()].filter(({ length }) => length > 1).length;
  const longest = Math.max(...sweeps.map(({ ms }) => ms));
  const lead = (measure: string, ms: number) => ({
    measure,
    figure: `${seconds(ms)} (goal: ${seconds(LEAD_GOAL_MS)})`,
    met: ms <= LEAD_GOAL_MS,
  });
  return [
    {
      measure: `Longest sweep, with ${PEOPLE} reminders due and ${UNANSWERED} more at a silent push service`,
      figure: `${seconds(longest)} (limit: ${seconds(LIMIT_MS)})`,
      met: longest < LIMIT_MS,
    },
    {
      measure: 'Reminders delivered, sweep by sweep',
      figure: `${sweeps.map(({ sent }) => sent).join(' + ')} = ${reached()}, and ${twice} twice`,
      met: reached() === PEOPLE + UNANSWERED && twice === 0,
    },
    lead(
      'A lead’s mail that waited for the sweep',
      arrivalOf(WAITING_LEAD) - (sweeps[0]?.start ?? 0),
    ),
    lead('A lead’s mail, submitted during the sweep', arrivalOf(NEW_LEAD) - submittedAt),
  ];
};
