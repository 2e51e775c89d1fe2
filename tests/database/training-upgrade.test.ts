import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { DAY_MS, restaurantDay } from '../../src/domain/days.ts';
import { wholeMenuReadiness } from '../../src/domain/training/whole-menu.ts';
import { streakOf } from '../../src/domain/training/rewards.ts';
import { replay } from '../../src/domain/training/study-state.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';
import { dish, unsent } from '../support/company.ts';
import { releasedDatabase } from '../support/released-database.ts';
import { progressFrom, stateOf } from '../support/study.ts';

/** What the released app calls the salad's facts. */
const VERSIONS = { allergens: 'ruuuuuuuuuuuuuu', ingredients: 'dazdnl', price: 'gnth9w' };

test('an upgrade keeps progress, passes over an impossible answer, and spreads what is sold out', async () => {
  const { sql, upgrade } = await releasedDatabase();
  await sql(`select create_company('Old Bistro', 'UTC', 'An', 'Owner')`);
  const [{ restaurant, member }] = await sql(
    'select restaurants.id as restaurant, members.id as member from restaurants, members',
  );
  const recipe = {
    ingredients: 'feta, cucumber',
    leaveOut: 'feta',
    allergens: { milk: 'removable' },
  };
  const [dinner, lunch] = [1, 2].map(() => dish({ name: 'Salad', price: 9, ...recipe }));
  for (const [name, item] of Object.entries({ Dinner: dinner, Lunch: lunch })) {
    const menu = randomUUID();
    await sql('select save_menu($1, $2, array[$3::uuid])', menu, name, restaurant);
    await sql(`select save_item($1, $2, 0, '{}')`, menu, itemRow(item));
  }
  await sql('select set_sold_out($1, $2, true)', restaurant, dinner.id);

  const sync = async (answers) =>
    (await sql('select sync_answers($1, $2, 0) as log', member, answers))[0].log;
  const lesson = (daysAgo) =>
    Object.entries(VERSIONS).map(([topic, version]) => {
      const at = Date.now() - daysAgo * DAY_MS;
      return unsent(dinner, restaurant, { fact: `${dinner.id}:${topic}`, version, at });
    });
  const ancient = unsent(dinner, restaurant, { at: Date.parse('-000027-06-01T12:00Z') });
  expect(await sync([...lesson(3), ancient])).toHaveLength(4);

  await upgrade();
  // The second lesson was still on the phone.
  const log = await sync(lesson(1));
  expect(log).toHaveLength(6);
  const workspace = z.parse(workspaceSchema, (await sql('select workspace()'))[0].workspace);
  const today = restaurantDay('UTC', Date.now());
  const training = trainingAt(workspace, workspace.restaurants[0], today);
  const { facts } = training;
  expect(stateOf(training, log, workspace.member)).toMatchObject({
    job: 'server',
    status: 'ready',
  });
  expect(wholeMenuReadiness(progressFrom(facts, log), today)).toMatchObject({
    allergens: { known: 1, total: 1 },
    rest: { known: 2, total: 2 },
    isReady: true,
  });
  expect(workspace.soldOut.map(({ itemId }) => itemId).sort()).toEqual(
    [dinner.id, lunch.id].sort(),
  );
});

test('answers from the small hours keep their day, so no streak is lost when the day turns at 4 a.m.', async () => {
  const { sql, upgrade } = await releasedDatabase();
  await sql(`select create_company('Old Bistro', 'UTC', 'An', 'Owner')`);
  const [{ restaurant, member }] = await sql(
    'select restaurants.id as restaurant, members.id as member from restaurants, members',
  );
  const sync = async (...times) => {
    const answers = times.map((time) =>
      unsent({ id: 'soup' }, restaurant, { at: Date.parse(time) }),
    );
    return (await sql('select sync_answers($1, $2, 0) as log', member, answers))[0].log;
  };
  // Moved to the 1st, the second of these would leave three days off before the third.
  await sync('2026-06-01T20:00Z', '2026-06-02T01:00Z', '2026-06-05T20:00Z');

  await upgrade();
  const log = await sync('2026-06-09T01:00Z');
  // The released function numbers a batch in no set order.
  const days = log.toSorted((a, b) => a.at - b.at).map(({ day }) => day.slice(5));
  expect(days).toEqual(['06-01', '06-02', '06-05', '06-08']);
  expect(streakOf(replay(log).totals, '2026-06-08').current).toBe(4);
});
