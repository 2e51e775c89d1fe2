import { afterEach, expect, test, vi } from 'vitest';
import teamProgress from '../../netlify/functions/team-progress.ts';
import { queueWeeklyReports } from '../../netlify/lib/notices/weekly-reports.ts';
import { WORDS } from '../../netlify/lib/notices/words.ts';
import { deliverNoticesAfter } from '../../netlify/lib/outbox/notices.ts';
import { trainingOf } from '../../netlify/lib/study/training.ts';
import { addDays, DAY_MS } from '../../src/domain/days.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany } from '../support/company.ts';
import { signedInClient } from '../support/supabase.ts';

const backend = useBackend();

/** The first Monday of a February to come, when Chicago is six hours behind UTC. */
const MONDAY = Array.from(
  { length: 7 },
  (_, at) => `${new Date().getFullYear() + 1}-02-0${at + 1}`,
).find((day) => new Date(day).getUTCDay() === 1);
const at = (clock, days = 0) => Date.parse(`${MONDAY}T${clock}-06:00`) + days * DAY_MS;

const sweepAt = (now, budgetMs) => deliverNoticesAfter(() => queueWeeklyReports(now, budgetMs));
const mailTo = ({ email }) => backend.smtp.mailTo(email);

const soup = () => dish({ name: 'Soup', ingredients: 'leeks', allergens: { milk: 'contains' } });

async function staffed(details) {
  const company = await newCompany(backend.newAccount, details);
  await company.addMenu([soup()]);
  return { ...company, server: await company.hire('employee', { firstName: 'Nina' }) };
}

afterEach(async () => {
  vi.useRealTimers();
  await backend.sql('delete from assignments');
});

test('it tells each manager and director what the Progress screen would, in their language', async () => {
  const { director, server, restaurant, hire } = await staffed();
  const manager = await hire('manager', { firstName: 'Marta' });
  await call(manager, 'set_language', { language: 'es' });
  const { facts } = await trainingOf(restaurant, at('08:00'));
  for (const [firstName, daysAgo, outcome] of [
    ['Rosa', [3, 2, 1], 'right'],
    ['Sam', [20], 'wrong'],
    ['Bea', [1], 'wrong'],
  ]) {
    const { id } = await hire('employee', { firstName });
    for (const day of daysAgo.map((days) => addDays(MONDAY, -days)))
      for (const { key, version } of facts)
        await backend.sql(
          `insert into answers (id, company_id, member_id, restaurant_id, fact, version, outcome, answered_at, day, active_ms)
           select gen_random_uuid(), company_id, id, $2, $3, $4, $5, $6::text::date + interval '18 hours', $6::text::date, 5000
           from members where id = $1`,
          ...[id, restaurant, key, version, outcome, day],
        );
  }

  await sweepAt(at('08:00'));
  const [english] = mailTo(director);
  expect(english.subject).toBe('Test Bistro: 1 of 5 ready');
  expect(english.text).toContain(`/app/progress/team?restaurant=${restaurant}`);
  expect(mailTo(manager).map(({ subject }) => subject)).toEqual(['Test Bistro: 1 de 5 está listo']);
  expect(mailTo(server)).toEqual([]);

  vi.useFakeTimers({ toFake: ['Date'], now: at('08:00') });
  const headers = await backend.headersOf(await signedInClient(backend.local, director));
  const response = await backend.call(teamProgress, {
    query: `?restaurant=${restaurant}`,
    headers,
  });
  const onScreen = Map.groupBy((await response.json()).people, ({ path }) => path.status);
  expect([...onScreen.keys()].sort()).toEqual(['behind', 'not-started', 'ready', 'stopped']);
  for (const [status, people] of onScreen) {
    const names = new Intl.ListFormat('en-GB').format(people.map(({ name }) => name));
    expect(english.text).toContain(`${WORDS.en.statuses[status]} (${people.length})\n${names}\n`);
  }
});

test('it goes on Monday morning by each restaurant’s clock, once a week, even from two sweeps at once', async () => {
  const chicago = await staffed();
  const honolulu = await staffed({ timeZone: 'Pacific/Honolulu' });
  const counts = [];
  for (const now of [
    at('12:00', -1),
    at('07:55'),
    at('08:00'),
    at('08:05'),
    at('12:00'),
    at('09:00', 1),
    at('08:00', 7),
  ]) {
    await Promise.all([sweepAt(now), sweepAt(now)]);
    counts.push([chicago, honolulu].map(({ director }) => mailTo(director).length).join());
  }
  expect(counts).toEqual(['0,0', '0,0', '1,0', '1,0', '1,1', '1,1', '2,1']);
});

test('there is none without staff, without a menu, on a restaurant’s first day, or once stopped', async () => {
  const alone = await newCompany(backend.newAccount);
  await alone.addMenu([soup()]);
  const bare = await newCompany(backend.newAccount);
  await bare.hire();
  const [brandNew, stopped, usual] = [await staffed(), await staffed(), await staffed()];
  await backend.sql(
    'update restaurants set created_at = $2::text::timestamptz where id = $1',
    brandNew.restaurant,
    new Date(at('07:00')).toISOString(),
  );
  await call(stopped.director, 'set_my_mail', { topic: 'weekly', is_wanted: false });

  await sweepAt(at('09:00'));
  const counts = [alone, bare, brandNew, stopped, usual].map(
    ({ director }) => mailTo(director).length,
  );
  expect(counts).toEqual([0, 0, 0, 0, 1]);
});

test('a large team’s is carried on by later sweeps, and names only the first of each group', async () => {
  const { director, id, restaurant } = await staffed();
  await backend.sql(
    `with accounts as (
       insert into auth.users (id, email) select gen_random_uuid(), gen_random_uuid() || '@example.test'
       from generate_series(1, 59) returning id, email
     ), hired as (
       insert into members (company_id, user_id, first_name, last_name, email, role)
       select $1, id, 'Extra', 'Hand', email, 'employee' from accounts returning id
     )
     insert into assignments (company_id, member_id, restaurant_id) select $1, id, $2 from hired`,
    id,
    restaurant,
  );
  await backend.sql(
    `insert into weekly_reports select id, company_id, $2, null, now() from restaurants where id <> $1
     on conflict (restaurant_id) do update set day = excluded.day, statuses = null`,
    restaurant,
    MONDAY,
  );

  vi.useFakeTimers({ toFake: ['Date'] });
  const counts = [];
  for (let sweeps = 0; sweeps < 4; sweeps++) {
    // Its time is up as soon as it has begun, which leaves it one page of 25.
    const queueing = queueWeeklyReports(at('08:00'), 1000);
    vi.setSystemTime(Date.now() + 1000);
    await queueing;
    await deliverNoticesAfter();
    await backend.sql('update weekly_reports set leased_until = now()');
    counts.push(mailTo(director).length);
  }
  expect(counts).toEqual([0, 0, 1, 1]);
  const [{ subject, text }] = mailTo(director);
  expect(subject).toBe('Test Bistro: 0 of 60 ready');
  expect(text).toMatch(/Not started \(60\)\n.* and 30 more\n/);
});
