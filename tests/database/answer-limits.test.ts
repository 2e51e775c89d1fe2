import { expect, test } from 'vitest';
import teamProgress from '../../netlify/functions/team-progress.ts';
import { DAY_MS, restaurantDay } from '../../src/domain/days.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany, sendAnswers, unsent, workspaceOf } from '../support/company.ts';

const backend = useBackend();
const [MINUTE, HOUR] = [60_000, 3_600_000];
const IN_28_BC = Date.parse('-000027-06-01T12:00Z');
/** Noon, some days back, so that no test meets midnight. */
const noon = (daysAgo) =>
  Date.parse(`${restaurantDay('UTC', Date.now() - daysAgo * DAY_MS)}T12:00Z`);

async function studying() {
  const company = await newCompany(backend.newAccount, { timeZone: 'UTC' });
  const { director, restaurant } = company;
  await company.addMenu([dish({ name: 'Soup', allergens: { milk: 'contains' } })]);
  const server = await company.hire();
  const workspace = await workspaceOf(server);
  const [{ item, version }] = trainingAt(workspace, workspace.restaurants[0], '2027-01-01').facts;
  const answer = (details) => unsent(item, restaurant, { version, ...details });
  return {
    ...company,
    server,
    answer,
    run: (length, from, pace, details) =>
      Array.from({ length }, (_, step) => answer({ at: from + step * pace, ...details })),
    async studied(at = restaurant) {
      const range = { restaurant: at, starts_on: '-infinity', ends_on: 'infinity' };
      return (await call(director, 'study_time', range)).map(({ active_ms }) => active_ms);
    },
    /** Rows that no function would store. Checking their foreign keys would take most of a minute. */
    store: (count, at) =>
      backend.sql(
        `insert into answers (id, company_id, member_id, restaurant_id, fact, version, outcome, answered_at, day, active_ms)
         select gen_random_uuid(), $1, $2, $3, $4, $5, 'right', ${at}, (${at})::date, 60000
         from generate_series(1, ${count}) n, set_config('session_replication_role', 'replica', true)`,
        ...[company.id, server.id, restaurant, answer().fact, version],
      ),
  };
}

const idsOf = (answers) => answers.map(({ id }) => id).sort();
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test('a bad answer is set aside, whichever field is bad, and the rest of its batch is stored', async () => {
  const { server, answer } = await studying();
  const wrongTypes = [null, undefined, true, {}, [], ['right']];
  const faults = {
    id: [...wrongTypes, 7, '', 'not-a-uuid'],
    fact: [...wrongTypes, 7, '', 'x'.repeat(81)],
    version: [...wrongTypes, 7, 'x'.repeat(41)],
    outcome: [...wrongTypes, 7, 'RIGHT'],
    at: [...wrongTypes, IN_28_BC, -1e300, 1e300, 8e15, 'infinity', 'NaN', 'yesterday'],
    activeMs: [true, {}, [1], 'NaN', 'long'],
  };
  const bad = Object.entries(faults).flatMap(([field, values]) =>
    values.map((value) => answer({ [field]: value })),
  );
  const usable = [
    {},
    { at: Date.now() - 0.5, activeMs: 0.5 },
    { activeMs: 1e300 },
    { activeMs: -5 },
    { activeMs: undefined },
    { restaurantId: 'gone' },
    { restaurantId: undefined },
  ].map(answer);
  const stored = await sendAnswers(server, [...bad, null, 7, 'text', [answer()], ...usable]);
  expect(idsOf(stored)).toEqual(idsOf(usable));
  await expect(sendAnswers(server, answer())).rejects.toThrow('as a list');
});

test('a lesson sent weeks late keeps its day and its time', async () => {
  const { server, run, studied } = await studying();
  const lesson = run(75, noon(60), 8000);
  const stored = await sendAnswers(server, lesson);
  expect(stored.map(({ at }) => at)).toEqual(lesson.map(({ at }) => at));
  expect(await studied()).toEqual([10 * MINUTE]);
});

test.each(['1970-01-01', '2001-01-01', '2037-01-01'])(
  'a lesson on a clock set to %s is dated by its arrival, with its order and its time',
  async (day) => {
    const { server, run, studied } = await studying();
    const lesson = run(75, Date.parse(day), 8000);
    const stored = (await sendAnswers(server, lesson)).sort((a, b) => a.at - b.at);
    expect(stored.map(({ id }) => id)).toEqual(lesson.map(({ id }) => id));
    expect(stored[0].at).toBeGreaterThan(Date.now() - HOUR);
    expect(stored.at(-1).at).toBeLessThanOrEqual(Date.now());
    expect(sum(await studied())).toBe(10 * MINUTE);
  },
);

test('one answer from the future does not move the day of the others', async () => {
  const { server, answer } = await studying();
  const honest = answer({ at: noon(3) });
  const stored = await sendAnswers(server, [answer({ at: Date.parse('2090-01-01') }), honest]);
  expect(stored).toContainEqual(expect.objectContaining({ id: honest.id, at: honest.at }));
});

test('study time is no more than the clock allows, at all of a person’s restaurants together', async () => {
  const { server, director, restaurant, run, studied, addRestaurant } = await studying();
  const annex = await addRestaurant('Annex');
  const restaurants = [restaurant, annex];
  await call(director, 'set_member_role', { member: server.id, role: 'employee', restaurants });
  for (const restaurantId of restaurants)
    await sendAnswers(server, run(541, noon(2), 1000, { activeMs: MINUTE, restaurantId }));
  expect([await studied(), await studied(annex)]).toEqual([[5 * MINUTE], [5 * MINUTE]]);

  await sendAnswers(server, run(700, noon(1), MINUTE, { activeMs: MINUTE }));
  expect(await studied()).toEqual([5 * MINUTE, 8 * HOUR]);
});

test('a day holds 10,000 answers of one person, and the other days go on', async () => {
  const { server, run, store } = await studying();
  await expect(sendAnswers(server, run(10_001, noon(2), 1))).rejects.toThrow('at most 10,000');
  await store(9999, `to_timestamp(${noon(2) / 1000})`);
  const [{ last }] = await backend.sql('select max(number)::integer as last from answers');
  const [full, next] = [run(3, noon(2), 1000), run(3, noon(1), 1000)];
  expect(idsOf(await sendAnswers(server, [...full, ...next], last))).toEqual(
    idsOf([full[0], ...next]),
  );
});

test('rows that are already stored break no view, and count as no more than they could have taken', async () => {
  const { server, director, restaurant, answer, store, studied } = await studying();
  for (const at of ['0028-06-01 BC', '2020-01-01 BC', '0099-01-01', 'infinity', '-infinity'])
    await store(1, `'${at}'::timestamptz`);
  await store(1, `'1970-01-02'::timestamptz`);
  const honest = answer({ at: noon(1) });
  expect((await sendAnswers(server, [honest])).map(({ day }) => day)).toEqual([
    '1970-01-02',
    restaurantDay('UTC', honest.at),
  ]);
  await store(50_000, `to_timestamp(${noon(10) / 1000}) + n % 2 * interval '1 minute'`);

  const headers = await backend.headersOf(director.client);
  const report = await backend.call(teamProgress, { query: `?restaurant=${restaurant}`, headers });
  const person = (await report.json()).people.find(({ id }) => id === server.id);
  expect(person.lastStudiedOn).toBe(restaurantDay('UTC', honest.at));
  expect(person.readyBy).toBe(restaurantDay('UTC', noon(1)));
  expect(await studied()).toEqual([MINUTE, 2 * MINUTE, 8000]);
  expect(await call(director, 'team_board', { restaurant })).toMatchObject([{ points: 5 }]);
  expect((await call(server, 'export_account')).answers).toHaveLength(50_007);
});

test('one person’s log holds 200,000 answers', async () => {
  const { server, run, store } = await studying();
  await store(199_999, `now() - n * interval '1 minute'`);
  const [{ last }] = await backend.sql('select max(number)::integer as last from answers');
  expect(await sendAnswers(server, run(3, noon(1), 1000), last)).toHaveLength(1);
});
