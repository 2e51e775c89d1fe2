// These sweep through days of 2037, so that they meet real calendars and nothing has expired by the real clock.
import * as fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { nearestAllowed, TIMES } from '../../src/domain/reminders/hours.ts';
import { useBackend } from '../support/backend.ts';
import { call } from '../support/company.ts';
import { startPushService, subscribe } from '../support/push.ts';
import { EVERY_DAY, NO_QUIET_HOURS, restaurantIn, sweepBetween } from '../support/reminders.ts';

const backend = useBackend({ ALLOW_PRIVATE_WEBHOOKS: 'true' });
beforeEach(() => backend.sql('delete from reminders'));

const open = (timeZone, hours) => restaurantIn(backend.newAccount, timeZone, hours);
const sweeps = (...span) => sweepBetween(backend, ...span);
const timesOf = (sent, { id }) => sent.filter((one) => one.id === id).map(({ at }) => at);

test.each([
  ['America/Los_Angeles', 'skip', '02:30', '2037-03-08T08:00Z', '2037-03-08T10:00Z'],
  ['America/Los_Angeles', 'repeat', '01:30', '2037-11-01T07:00Z', '2037-11-01T09:30Z'],
  ['Australia/Sydney', 'skip', '02:30', '2037-10-03T14:00Z', '2037-10-03T16:00Z'],
  ['Australia/Sydney', 'repeat', '02:30', '2037-04-04T13:00Z', '2037-04-04T16:30Z'],
])(
  'in %s, the night that the clocks %s %s has one reminder',
  async (zone, _, time, midnight, at) => {
    const bar = await open(zone, { quiet_from: '05:00', quiet_until: '11:00' });
    // The small hours of Sunday are Saturday night.
    const server = await bar.hireFor(time, [6]);
    const phone = await subscribe(backend, server, (await startPushService()).newPhone());

    const morning = new Date(Date.parse(midnight) + 6 * 3_600_000).toISOString();
    expect(timesOf(await sweeps(midnight, morning), server)).toEqual([at]);
    expect(phone.messages).toHaveLength(1);
    expect(backend.smtp.mailTo(server.email)).toEqual([]);
  },
);

test('each gets one on their days, at their time by the clock, before and after it changes', async () => {
  const bistro = await open('America/Los_Angeles');
  const daily = await bistro.hireFor('15:00');
  const sundays = await bistro.hireFor('10:00', [7]);
  const declined = await bistro.hireFor('15:00', []);
  const unasked = await bistro.hire();
  await call(unasked, 'dismiss_reminder_invitation');

  const sent = await sweeps('2037-03-07T12:00Z', '2037-03-09T00:00Z', 60);
  expect(timesOf(sent, daily)).toEqual(['2037-03-07T23:00Z', '2037-03-08T22:00Z']);
  expect(timesOf(sent, sundays)).toEqual(['2037-03-08T17:00Z']);
  const mails = [daily, sundays, declined, unasked].map(({ email }) => backend.smtp.mailTo(email));
  expect(mails.map(({ length }) => length)).toEqual([2, 1, 0, 0]);
});

test('a time in quiet hours or outside the set hours moves to the nearest, and expires as they close', async () => {
  const bistro = await open('UTC');
  const [early, late] = [await bistro.hireFor('05:00'), await bistro.hireFor('23:30')];
  expect(await sweeps('2037-06-01T04:00Z', '2037-06-02T03:45Z', 15)).toEqual([
    { id: early.id, at: '2037-06-01T08:00Z', expires: '2037-06-01T09:00Z' },
    { id: late.id, at: '2037-06-01T21:45Z', expires: '2037-06-01T22:00Z' },
  ]);

  await bistro.setHours({ ...NO_QUIET_HOURS, reminders_from: '23:00', reminders_until: '01:00' });
  await bistro.choose(late, '02:00');
  expect(await sweeps('2037-06-02T04:00Z', '2037-06-03T03:45Z', 15)).toEqual([
    { id: early.id, at: '2037-06-02T23:00Z', expires: '2037-06-03T00:00Z' },
    { id: late.id, at: '2037-06-03T00:45Z', expires: '2037-06-03T01:00Z' },
  ]);
});

test('after an outage, only a reminder that is under an hour late and still in hours goes', async () => {
  const bistro = await open('UTC');
  const hoursLate = await bistro.hireFor('15:00');
  const justLate = await bistro.hireFor('21:00');
  await sweeps('2037-06-01T09:00Z', '2037-06-01T09:00Z');
  const back = await sweeps('2037-06-04T21:40Z', '2037-06-04T21:45Z');
  expect(back.map(({ id }) => id)).toEqual([justLate.id]);

  await bistro.choose(justLate, '21:45');
  await sweeps('2037-06-05T09:00Z', '2037-06-05T09:00Z');
  expect(await sweeps('2037-06-05T22:05Z', '2037-06-05T22:10Z')).toEqual([]);
  expect(timesOf(await sweeps('2037-06-06T15:00Z', '2037-06-06T15:00Z'), hoursLate)).toHaveLength(
    1,
  );
});

test('a new time, or another restaurant in another zone, brings no second one that day', async () => {
  const bistro = await open('UTC', NO_QUIET_HOURS);
  const server = await bistro.hireFor('10:00');
  const east = await bistro.addRestaurant('East');
  const zone = { time_zone: 'Asia/Tokyo' };
  await call(bistro.director, 'change_restaurant', { restaurant: east, changes: zone });
  await bistro.addMenu(
    bistro.dishes.map((one) => ({ ...one, id: '' })),
    { at: east, menuName: 'East' },
  );
  const restaurants = [bistro.restaurant, east];
  await call(bistro.director, 'set_member_role', {
    member: server.id,
    role: 'employee',
    restaurants,
  });
  const at = async (moment) => (await sweeps(moment, moment)).length;

  expect(await at('2037-06-01T10:00Z')).toBe(1);
  await bistro.choose(server, '16:00');
  expect(await at('2037-06-01T16:00Z')).toBe(0);
  // A new day in Tokyo, and still the first of June at the other.
  await bistro.choose(server, '09:00', EVERY_DAY, east);
  expect(await at('2037-06-02T00:00Z')).toBe(0);
  await bistro.choose(server, '03:00');
  expect(await at('2037-06-02T03:00Z')).toBe(0);
  await bistro.choose(server, '04:00');
  expect(await at('2037-06-02T04:00Z')).toBe(1);

  await call(bistro.director, 'set_member_role', {
    member: server.id,
    role: 'employee',
    restaurants: [east],
  });
  await bistro.setHours(NO_QUIET_HOURS, east);
  const moved = await sweeps('2037-06-03T04:00Z', '2037-06-03T20:00Z', 60);
  expect(timesOf(moved, server)).toEqual(['2037-06-03T19:00Z']);
});

test('the time that the app says is the one that the database keeps to', async () => {
  const { restaurant } = await open('America/Chicago');
  const time = fc.constantFrom(...TIMES);
  const anySet = fc.option(fc.tuple(time, time));
  await fc.assert(
    fc.asyncProperty(time, time, time, anySet, async (wanted, quietFrom, quietUntil, set) => {
      const [remindersFrom, remindersUntil] = set ?? [null, null];
      const [{ kept }] = await backend.sql(
        `select to_char(private.reminder_on(jsonb_populate_record(r, jsonb_build_object(
         'quiet_from', $3::text, 'quiet_until', $4::text, 'reminders_from', $5::text, 'reminders_until', $6::text
       )), '2037-06-01', $2::text::time) at time zone time_zone, 'HH24:MI') as kept from restaurants r where id = $1`,
        ...[restaurant, wanted, quietFrom, quietUntil, remindersFrom, remindersUntil],
      );
      const hours = { quietFrom, quietUntil, remindersFrom, remindersUntil };
      expect(kept).toBe(nearestAllowed(hours, wanted) ?? null);
    }),
  );
});

test('hours and choices that make no sense are refused, and a change is logged once', async () => {
  const bistro = await open('UTC');
  const server = await bistro.hire();
  await expect(bistro.choose(server, '15:07')).rejects.toThrow('Choose a time from the list.');
  await expect(bistro.choose(server, '24:00')).rejects.toThrow('Choose a time from the list.');
  for (const days of [[0], [1, null], null])
    await expect(bistro.choose(server, '15:00', days)).rejects.toThrow(
      'Choose days from the list.',
    );
  await expect(bistro.setHours({ reminders_from: '14:00' })).rejects.toThrow('Choose a time');
  await expect(
    bistro.setHours({ reminders_from: '23:00', reminders_until: '02:00' }),
  ).rejects.toThrow('These hours leave no time');
  const off = { sends_reminders: false };
  await expect(
    call(server, 'change_reminder_hours', { restaurant: bistro.restaurant, changes: off }),
  ).rejects.toThrow('No access');

  await bistro.setHours(off);
  await bistro.setHours({ ...off, name: 'Another name' });
  const entries = await backend.sql(
    `select context from activity_log where restaurant_id = $1 and action = 'reminders.changed'`,
    bistro.restaurant,
  );
  expect(entries).toMatchObject([
    { context: { ...off, quiet_from: '22:00', quiet_until: '08:00' } },
  ]);
});

test('a sweep reads only the reminders that are due', async () => {
  const { id: company, restaurant } = await open('UTC');
  await backend.sql(
    `with accounts as (
       insert into auth.users (id, email) select gen_random_uuid(), 'many-' || n || '@example.test'
       from generate_series(1, 500) n returning id, email
     ), people as (
       insert into members (company_id, user_id, first_name, last_name, email, role)
       select $1, id, 'A', 'B', email, 'director' from accounts returning id
     )
     insert into reminders (member_id, company_id, restaurant_id, days, time_of_day, next_at)
     select id, $1, $2, '{1}', '15:00', case when row_number() over () <= 2 then '2037-06-01 15:00Z' else '2037-06-08 15:00Z' end::timestamptz
     from people`,
    company,
    restaurant,
  );
  const rowsRead = `pg_stat_get_xact_tuples_returned('reminders'::regclass) + pg_stat_get_xact_tuples_fetched('reminders'::regclass)
    + (select sum(pg_stat_get_xact_tuples_fetched(indexrelid)) from pg_index where indrelid = 'reminders'::regclass)`;
  const [{ before, taken, after }] = await backend.sql(
    `select ${rowsRead} as before, queue_reminders(500, '2037-06-01 15:00Z') as taken,
       reminders_to_judge(1, '2037-06-01 15:00Z') as to_judge, ${rowsRead} as after`,
  );
  expect(taken).toBe(2);
  expect(after - before).toBeGreaterThan(0);
  expect(after - before).toBeLessThan(50);
});
