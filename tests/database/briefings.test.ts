import { expect, test } from 'vitest';
import { expireBriefings } from '../../netlify/lib/briefings.ts';
import { addDays, restaurantDay } from '../../src/domain/days.ts';
import { retention } from '../../src/domain/retention.ts';
import { shortagesAt } from '../../src/domain/tonight/shortages.ts';
import { tonightAt } from '../../src/domain/tonight/tonight.ts';
import { useBackend } from '../support/backend.ts';
import { ageBriefings, briefingOf, middayZone } from '../support/briefing.ts';
import { call, dish, newCompany, workspaceOf } from '../support/company.ts';
import { exportedBy } from '../support/history.ts';

const backend = useBackend();

const namesOf = (items) => items.map(({ name }) => name);
const OUTDATED = { code: 'PT409' };

async function restaurant(...names) {
  const company = await newCompany(backend.newAccount, { timeZone: middayZone() });
  const items = names.map((name) => dish({ name }));
  const menu = await company.addMenu(items);
  const age = (days) => ageBriefings(backend.sql, company, days);
  return { company, menu, items, age, ...briefingOf(company) };
}

/** All that an app of an earlier release reads as sold out. */
const soldOutInOlderApp = async (person) =>
  (await call(person, 'workspace')).sold_out.map(({ item_id }) => item_id).sort();

test('shortages end with the day unless kept, and an older app sees only what is sold out now', async () => {
  const { company, items, stock, send, read, age } = await restaurant(...'ABCDE');
  const [out, keptOut, low, keptLow, byOlderApp] = items;
  await stock(out, 'out');
  await stock(keptOut, 'out', true);
  // As from a colleague's screen that is behind.
  await stock(keptOut, 'out');
  await stock(low, 'low');
  await stock(keptLow, 'low', true);
  await stock(byOlderApp, 'low');
  await send('set_sold_out', { item: byOlderApp.id, is_sold_out: true });
  const shortages = ({ soldOut, runningLow }) => [soldOut, runningLow].map(namesOf).join(' / ');
  expect(shortages(await read())).toBe('A,B,E / C,D');
  expect(await soldOutInOlderApp(company.director)).toEqual(
    [out.id, keptOut.id, byOlderApp.id].sort(),
  );

  const [copy, { day }] = [await workspaceOf(company.director), await read()];
  expect(shortages(tonightAt(copy, copy.restaurants[0], addDays(day, 1)))).toBe('B,E / D');
  await age();
  expect(shortages(await read())).toBe('B,E / D');
  expect(await soldOutInOlderApp(company.director)).toEqual([keptOut.id, byOlderApp.id].sort());

  await stock(out, 'out');
  await stock(keptOut, 'in');
  await stock(keptLow, 'low', false);
  expect(shortages(await read())).toBe('A,E / D');
  await age();
  expect(shortages(await read())).toBe('E / ');
});

test('a shortage reaches a later listing with its kind and its end, but not once it has ended, nor a special', async () => {
  const names = ['Ended', 'Low', 'Kept', 'Out'];
  const { company, items, stock, post, read, age } = await restaurant(...names);
  await stock(items[0], 'out');
  await age();
  await stock(items[1], 'low');
  await stock(items[2], 'out', true);
  await stock(items[3], 'out');
  await post({ name: 'Out', description: 'Another way' });
  await company.addMenu(
    names.map((name) => dish({ name })),
    { menuName: 'Lunch' },
  );

  const { day, served } = await read();
  const rows = shortagesAt(await workspaceOf(company.director), company.restaurant, day, served);
  expect(rows.map((row) => [namesOf(row.items), row.stock, row.isKept])).toEqual([
    [['Out'], 'out', false],
    [['Out'], 'out', false],
    [['Kept', 'Kept'], 'out', true],
    [['Low', 'Low'], 'low', false],
  ]);
  await age();
  expect(namesOf((await read()).soldOut)).toEqual(['Kept', 'Kept']);
});

test.each([
  ['an ordinary night', 'America/Los_Angeles', '2027-06-01', '2027-06-02T11:00Z'],
  ['the night that clocks go forward', 'America/New_York', '2027-03-13', '2027-03-14T08:00Z'],
  ['the night that they go back', 'America/New_York', '2027-11-06', '2027-11-07T09:00Z'],
  ['a night on which they change at 4', 'Europe/Helsinki', '2027-10-30', '2027-10-31T02:00Z'],
])('on %s, in %s, all of %s ends at %s, and not at a restaurant to the west', async (...night) => {
  const [, time_zone, day, turn] = night;
  const { company, menu, items } = await restaurant('Soup');
  const [here, west] = [company.restaurant, await company.addRestaurant('West')];
  await call(company.director, 'share_menu', { menu, restaurants: [here, west] });
  for (const [id, zone] of [
    [here, time_zone],
    [west, 'Pacific/Honolulu'],
  ]) {
    const { post, stock, send } = briefingOf(company, company.director, id);
    await post({ name: 'Crab' });
    await stock(items[0], 'out');
    await send('save_briefing_note', { note: 'Busy', was: '' });
    await backend.sql('update restaurants set time_zone = $1 where id = $2', zone, id);
  }
  for (const change of ['specials set last_day', 'sold_out set ends_on', 'briefings set day'])
    await backend.sql(`update ${change} = '${day}' where company_id = $1`, company.id);

  async function standing(time) {
    const [{ tonight }] = await backend.sql(
      `select private.tonight(members, array['${here}', '${west}']::uuid[], '${new Date(time).toISOString()}')
       as tonight from members where id = $1`,
      company.director.id,
    );
    return ['specials', 'sold_out', 'briefings'].map((part) =>
      tonight[part].map(({ restaurant_id }) => restaurant_id).sort(),
    );
  }
  const at = Date.parse(turn);
  expect(await standing(at - 1)).toEqual(Array(3).fill([here, west].sort()));
  expect(await standing(at)).toEqual(Array(3).fill([west]));
  expect([at - 1, at].map((time) => restaurantDay(time_zone, time))).toEqual([
    day,
    addDays(day, 1),
  ]);
});

test('two managers at once lose nothing, and neither writes over what they have not seen', async () => {
  const { company, items, ...first } = await restaurant('Soup', 'Tart');
  const second = briefingOf(company, await company.hire('manager'));
  await Promise.all([
    first.post({ name: 'Crab' }),
    second.post({ name: 'Lamb' }),
    first.send('save_briefing_note', { note: 'Party of 14', was: '' }),
    second.send('push_item', { item: items[0].id }),
  ]);
  await expect(
    second.send('save_briefing_note', { note: 'Patio shut', was: '' }),
  ).rejects.toMatchObject(OUTDATED);
  await expect(first.send('push_item', { item: items[1].id })).rejects.toMatchObject(OUTDATED);
  // A reply was lost.
  await first.send('save_briefing_note', { note: 'Party of 14', was: '' });
  await expect(
    first.send('save_briefing_note', { note: '🍷'.repeat(1001), was: 'Party of 14' }),
  ).rejects.toThrow(/at most 1,000 characters/);

  const { specials, note, pushed } = await first.read();
  expect([namesOf(specials).sort(), note, pushed.name]).toEqual([
    ['Crab', 'Lamb'],
    'Party of 14',
    'Soup',
  ]);
  await second.stock(items[0], 'out');
  expect((await first.read()).pushed).toBeUndefined();
  const logged = await backend.sql(
    `select action from activity_log where company_id = $1 and action like 'briefing.%' order by 1`,
    company.id,
  );
  expect(logged.map(({ action }) => action)).toEqual(['briefing.note', 'briefing.pushed']);
});

test('a manager sees who has read which revision today, and how they did', async () => {
  const { company, post, serve, send, read, age } = await restaurant('Soup');
  const [ana, ben] = [await company.hire(), await company.hire()];
  const crab = await post({ name: 'Crab' });
  const mark = ({ day, revision }, score) =>
    briefingOf(company, ana).send('mark_briefing_read', { day, revision, ...score });
  const readings = async () =>
    Object.fromEntries((await send('briefing_readers')).map(({ id, reading }) => [id, reading]));

  const first = await read(ana);
  await mark(first, { asked_count: 3, right_count: 2 });
  await mark(first);
  await serve(crab, 'kept');
  expect(await readings()).toMatchObject({
    [ana.id]: { revision: (await read()).revision, asked_count: 3, right_count: 2 },
    [ben.id]: null,
  });
  expect([(await read(ana)).reading.rightCount, (await read(ben)).reading]).toEqual([2, undefined]);

  await send('save_briefing_note', { note: 'Busy', was: '' });
  const second = await read(ana);
  expect(second.revision).not.toBe(second.reading.revision);
  await mark(second);
  expect((await readings())[ana.id]).toMatchObject({
    revision: second.revision,
    asked_count: null,
  });

  for (const refused of [
    () => mark(second, { asked_count: 3, right_count: 4 }),
    () => mark(second, { asked_count: 3 }),
    () => briefingOf(company, ana).send('briefing_readers'),
  ])
    await expect(refused()).rejects.toMatchObject({ code: '42501' });
  await mark({ ...second, day: addDays(second.day, -5) });

  await age();
  await expireBriefings();
  expect([(await readings())[ana.id], (await read()).note]).toEqual([null, '']);
  expect((await exportedBy(ana, 'account')).briefing_readings).toHaveLength(1);
  await age(retention.briefingDays);
  await expireBriefings();
  expect(await exportedBy(company.director, 'company')).toMatchObject({
    briefings: [],
    briefing_readings: [],
    specials: [{ item_id: crab.id }],
  });
});
