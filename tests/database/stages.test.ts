import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { NOT_ALLOWED } from '../support/catalogue.ts';
import { call, dish, newCompany, sendAnswers, unsent, workspaceOf } from '../support/company.ts';

const backend = useBackend();

async function restaurant(settings) {
  const company = await newCompany(backend.newAccount, settings);
  const soup = dish({ name: 'Soup', price: 8 });
  const menu = await company.addMenu([soup]);
  const [server, manager] = [await company.hire(), await company.hire('manager')];
  return { ...company, soup, menu, server, manager };
}

const memberOf = async (person) => (await workspaceOf(person)).member;
const refused = { code: NOT_ALLOWED };

test('joining asks for a job, a second link cannot change it, and the released call makes a server', async () => {
  const company = await restaurant();
  const person = await backend.newAccount();
  const code = await company.joinCode();
  const join = (job, knows) =>
    call(person, 'join_as', { code, first_name: 'A', last_name: 'B', job, knows_menu: knows });

  await expect(join('sommelier', false)).rejects.toThrow('Choose a job from the list.');
  expect(await call(person, 'workspace')).toEqual({ standing: 'no-team' });
  await join('bartender', true);
  await join('runner', false);
  expect(await memberOf(person)).toMatchObject({
    job: 'bartender',
    knewMenuAt: expect.any(String),
  });
  await call(person, 'set_knows_menu', { knows_menu: false });
  expect((await memberOf(person)).knewMenuAt).toBeNull();
  expect(await memberOf(company.server)).toMatchObject({ job: 'server', knewMenuAt: null });
});

test('a manager changes a job, which is logged and leaves the role; an employee cannot', async () => {
  const { server, manager } = await restaurant();
  const asked = { member: server.id, job: 'host' };
  await expect(call(server, 'set_member_job', asked)).rejects.toMatchObject(refused);
  await call(manager, 'set_member_job', asked);
  expect(await memberOf(server)).toMatchObject({ job: 'host', role: 'employee' });
  const { data } = await manager.client.from('activity_log').select().eq('action', 'member.job');
  expect(data).toMatchObject([{ context: asked }]);
});

test('moves are kept one by one, undone, never taken from allergens, and dropped with their item', async () => {
  const { restaurant: id, server, manager, director, soup, menu } = await restaurant();
  const move = (person, subject, name, stage) =>
    call(person, 'move_to_stage', { restaurant: id, track: 'server', subject, name, stage });
  const moves = async () => (await workspaceOf(server)).restaurants[0].stageMoves;

  await Promise.all([move(manager, 'topic', 'price', 1), move(director, 'item', soup.id, 2)]);
  await expect(move(server, 'topic', 'price', 2)).rejects.toMatchObject(refused);
  await expect(move(manager, 'topic', 'allergens', 2)).rejects.toThrow('always in the first stage');
  await expect(move(manager, 'topic', 'price', 4)).rejects.toThrow('Choose a stage');
  await call(manager, 'save_training', { restaurant: id, shows_board: true, skipped_topics: [] });
  expect(await moves()).toEqual({ 'server topic price': 1, [`server item ${soup.id}`]: 2 });

  await call(manager, 'delete_items', { menu, removed: [soup.id] });
  await move(manager, 'topic', 'price');
  expect(await moves()).toEqual({});
});

test('a sign-off is one dated record, a colleague cannot read it, and it outlasts its signer', async () => {
  const company = await restaurant();
  const { restaurant: id, server, manager, director } = company;
  const record = {
    id: randomUUID(),
    restaurant: id,
    member: server.id,
    job: 'server',
    stage: 1,
    questions: ['Why?'],
  };
  const read = (person) => call(person, 'sign_offs_at', { restaurant: id });

  await expect(call(server, 'sign_off', record)).rejects.toMatchObject(refused);
  await expect(call(manager, 'sign_off', { ...record, member: manager.id })).rejects.toThrow(
    'Another manager',
  );
  await expect(call(manager, 'sign_off', { ...record, questions: [] })).rejects.toThrow(
    'one to five',
  );
  await Promise.all([call(manager, 'sign_off', record), call(manager, 'sign_off', record)]);

  const signed = { stage: 1, questions: ['Why?'], day: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) };
  expect(await read(server)).toMatchObject([{ ...signed, signer: 'manager Test Bistro' }]);
  expect(await read(await company.hire())).toEqual([]);

  await call(manager, 'delete_account', { email: manager.email });
  await call(server, 'leave_company');
  expect(await read(director)).toMatchObject([{ ...signed, signer: null, email: server.email }]);
});

test('a sitting across midnight is one day, and 4 a.m. begins the next', async () => {
  const { restaurant: id, server, soup } = await restaurant({ timeZone: 'America/Los_Angeles' });
  const times = ['06-01T23:50', '06-02T00:10', '06-02T03:59', '06-02T04:00'];
  const log = await sendAnswers(
    server,
    times.map((time) => unsent(soup, id, { at: Date.parse(`2026-${time}-07:00`) })),
  );
  expect(log.map(({ day }) => day.slice(5))).toEqual(['06-01', '06-01', '06-01', '06-02']);
});

test('an answer keeps what was missed and that it was practice, and sent again can only gain time', async () => {
  const { restaurant: id, server, manager, soup } = await restaurant();
  const answer = unsent(soup, id, { outcome: 'wrong', missed: 'milk,soy', isPractice: true });
  const junk = unsent(soup, id, { missed: { milk: true }, isPractice: 'yes' });
  await sendAnswers(server, [answer]);
  await sendAnswers(server, [{ ...answer, outcome: 'right', activeMs: 20_000 }]);
  await sendAnswers(server, [{ ...answer, activeMs: 1000 }]);
  await sendAnswers(manager, [{ ...answer, activeMs: 50_000 }]);

  const [first, second] = await sendAnswers(server, [junk]);
  expect(first).toMatchObject({ outcome: 'wrong', missed: 'milk,soy', isPractice: true });
  expect([second.missed, second.isPractice]).toEqual([undefined, undefined]);
  expect(await backend.sql('select active_ms from answers where id = $1', answer.id)).toEqual([
    { active_ms: 20_000 },
  ]);
  expect(await call(manager, 'team_misses', { restaurant: id, days: 14 })).toMatchObject([
    { missed: 'milk,soy' },
  ]);
});

test('an item remembers its last five prices, and the log does not speak of them', async () => {
  const company = await restaurant();
  for (const price of [9, 10, 11, 12, 13, 14]) await company.edit('Soup', { price });
  const { formerPrices } = await company.edit('Soup', { description: 'Hot' });
  expect(formerPrices.map(({ price }) => price)).toEqual([9, 10, 11, 12, 13]);
  const { data } = await company.director.client.from('activity_log').select();
  expect(JSON.stringify(data)).not.toContain('former_prices');
});

test('an item notes when it was first marked, and a later mark does not move that', async () => {
  const company = await restaurant();
  expect((await company.edit('Soup', { price: 9 })).firstMarkedAt).toBeNull();
  const { firstMarkedAt } = await company.edit('Soup', { allergens: { milk: 'contains' } });
  expect(firstMarkedAt).toEqual(expect.any(String));
  expect(await company.edit('Soup', { allergens: { soy: 'contains' } })).toMatchObject({
    firstMarkedAt,
  });
});

test('a phone notes a stage once, for its own person and restaurant', async () => {
  const { restaurant: id, server, manager } = await restaurant();
  const note = { restaurant: id, track: 'server', stage: 1 };
  await call(server, 'note_stage', note);
  const { stagesReached } = await memberOf(server);
  expect(stagesReached).toEqual({ [`${id} server 1`]: expect.any(Number) });
  await call(server, 'note_stage', note);
  await expect(
    call(server, 'note_stage', { ...note, restaurant: randomUUID() }),
  ).rejects.toMatchObject(refused);
  expect((await memberOf(server)).stagesReached).toEqual(stagesReached);
  expect((await memberOf(manager)).stagesReached).toEqual({});
});
