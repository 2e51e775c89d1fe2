import { expect, test } from 'vitest';
import teamProgress from '../../netlify/functions/team-progress.ts';
import { DAY_MS, restaurantDay } from '../../src/domain/days.ts';
import { replay } from '../../src/domain/training/study-state.ts';
import { trainingAt } from '../../src/domain/training/training.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany, sendAnswers, unsent, workspaceOf } from '../support/company.ts';

const backend = useBackend();
const ZONE = 'America/Los_Angeles';

async function studying() {
  const company = await newCompany(backend.newAccount, { timeZone: ZONE });
  const soup = dish({ name: 'Soup', price: 8, allergens: { milk: 'contains' } });
  await company.addMenu([soup]);
  const server = await company.hire();
  return { ...company, server, answer: (details) => unsent(soup, company.restaurant, details) };
}

const report = async (person, restaurant) =>
  backend.call(teamProgress, {
    query: `?restaurant=${restaurant}`,
    headers: await backend.headersOf(person.client),
  });

test('an answer sent twice, also at the same moment, is stored once, and reaches another device', async () => {
  const { server, answer } = await studying();
  const [first, second] = [answer(), answer()];
  await Promise.all([sendAnswers(server, [first]), sendAnswers(server, [first, first])]);
  const [{ number }] = await sendAnswers(server, [first]);
  expect(await sendAnswers(server, [second, first], number)).toMatchObject([{ id: second.id }]);
  expect(await sendAnswers(server, [])).toHaveLength(2);
});

test('a long log comes in pages, and none of it is cut off', async () => {
  const { server, answer } = await studying();
  const page = await sendAnswers(
    server,
    Array.from({ length: 5001 }, () => answer()),
  );
  expect([page.length, (await sendAnswers(server, [], page.at(-1).number)).length]).toEqual([
    5000, 1,
  ]);
});

test('answers from a clock that runs fast keep their order, and are not in the future', async () => {
  const { server, answer } = await studying();
  const sent = [3, 1, 2].map((days) =>
    answer({ at: Date.now() + days * DAY_MS, version: String(days) }),
  );
  const stored = (await sendAnswers(server, sent)).sort((a, b) => a.at - b.at);
  expect(stored.map(({ version }) => version)).toEqual(['1', '2', '3']);
  expect(stored.at(-1).at).toBeLessThanOrEqual(Date.now());
});

test('study time is by person and by the restaurant’s day, and outlasts a deactivation', async () => {
  const { server, director, restaurant, answer } = await studying();
  await sendAnswers(server, [
    answer({ at: Date.parse('2025-03-03T15:00-08:00') }),
    answer({ at: Date.parse('2025-03-03T21:00-08:00'), activeMs: 3_600_000 }),
    answer({ at: Date.parse('2025-03-04T00:30-08:00') }),
    answer({ at: Date.parse('2025-03-04T04:30-08:00') }),
    answer({ at: Date.parse('2025-03-05T12:00-08:00') }),
  ]);
  await call(director, 'set_member_active', { member: server.id, active: false });
  expect(
    await call(director, 'study_time', {
      restaurant,
      starts_on: '2025-03-03',
      ends_on: '2025-03-04',
    }),
  ).toMatchObject([
    { email: server.email, day: '2025-03-03', active_ms: 76_000 },
    { day: '2025-03-04', active_ms: 8000 },
  ]);
});

test('the board has the week’s points as the phone counts them, until the manager turns it off', async () => {
  const { server, director, restaurant, answer, hire } = await studying();
  const week = ['shown', 'wrong', 'wrong', 'right', 'right', 'right'].map((outcome) =>
    answer({ outcome }),
  );
  await sendAnswers(server, [...week, answer({ at: Date.now() - 8 * DAY_MS })]);
  const colleague = await hire();
  expect(await call(colleague, 'team_board', { restaurant })).toEqual([
    {
      name: 'employee T.',
      points: replay(week.map((one) => ({ ...one, day: '2027-03-01' }))).totals.points,
      is_me: false,
    },
  ]);

  await call(director, 'save_training', { restaurant, shows_board: false, skipped_topics: [] });
  expect(await call(colleague, 'team_board', { restaurant })).toEqual([]);
});

test('the server derives who is ready from the log, for every page of staff, and only for a manager', async () => {
  const { server, director, restaurant, answer, hire, edit } = await studying();
  for (let count = 0; count < 10; count++) await hire();
  const workspace = await workspaceOf(server);
  const { facts } = trainingAt(
    workspace,
    workspace.restaurants[0],
    restaurantDay(ZONE, Date.now()),
  );
  const log = facts.flatMap(({ key, version }) =>
    ['shown', 'right', 'right'].map((outcome, day) =>
      answer({ fact: key, version, outcome, at: Date.now() - (3 - day) * DAY_MS }),
    ),
  );
  await sendAnswers(server, log);

  const before = await (await report(director, restaurant)).json();
  expect(before.people).toHaveLength(11);
  expect(before.people.filter(({ standing }) => standing === 'ready')).toMatchObject([
    { id: server.id },
  ]);

  const soup = await edit('Soup', { allergens: { milk: 'contains', soy: 'contains' } });
  const after = await (await report(director, restaurant)).json();
  expect(after.people.find(({ id }) => id === server.id)).toMatchObject({
    allergens: { known: 0, total: 1 },
    rest: { known: 1, total: 1 },
  });
  expect(after.changes).toEqual([
    { fact: `${soup.id}:allergens`, waiting: expect.arrayContaining([server.id]) },
  ]);

  const stranger = (await newCompany(backend.newAccount)).director;
  for (const person of [server, stranger, await backend.newAccount()])
    expect((await report(person, restaurant)).status).toBe(403);
  expect((await backend.call(teamProgress, { query: `?restaurant=${restaurant}` })).status).toBe(
    401,
  );
});

test('a new name waits to be learned by those who met the old one, and the item keeps its last 20', async () => {
  const { server, director, restaurant, answer, hire, edit } = await studying();
  const changes = async () => (await (await report(director, restaurant)).json()).changes;
  const met = () => answer({ version: 'cuuuuuuuuuuuuuu', at: Date.now() - 1 });
  await sendAnswers(server, [met()]);
  await edit('Soup', { name: 'SOUP!' });
  expect(await changes()).toEqual([]);

  const { id } = await edit('SOUP!', { name: 'Chowder' });
  await sendAnswers(await hire(), [met()]);
  expect(await changes()).toEqual([{ fact: `${id}:name`, waiting: [server.id] }]);

  for (let count = 1; count <= 20; count++) await edit('Chowder', { leaveOut: `Note ${count}` });
  const { formerWording } = await edit('Chowder', { name: 'Bisque', leaveOut: '' });
  expect(formerWording).toHaveLength(20);
  expect(formerWording.slice(-3)).toMatchObject([
    { field: 'leaveOut', text: 'Note 19' },
    { field: 'name', text: 'Chowder' },
    { field: 'leaveOut', text: 'Note 20', since: formerWording.at(-3).until },
  ]);
});
