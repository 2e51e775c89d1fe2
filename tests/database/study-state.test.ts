import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import studyState from '../../netlify/functions/study-state.ts';
import sweep from '../../netlify/functions/sweep.ts';
import teamProgress from '../../netlify/functions/team-progress.ts';
import { settle } from '../../netlify/lib/study/settle.ts';
import { DAY_MS, restaurantDay } from '../../src/domain/days.ts';
import { thinned } from '../../src/domain/training/fact-state.ts';
import { unpack } from '../../src/domain/training/stored-state.ts';
import { replay, RULES_VERSION, withAnswers } from '../../src/domain/training/study-state.ts';
import {
  copyFromState,
  exchange,
  needsNewState,
  stateIn,
} from '../../src/trainer/sync/study-copy.ts';
import { useBackend } from '../support/backend.ts';
import { call, dish, newCompany, sendAnswers, unsent } from '../support/company.ts';
import { addAnswers } from '../support/history.ts';

const backend = useBackend();
const daysAgo = (days) => Date.now() - days * DAY_MS;

async function studying() {
  const company = await newCompany(backend.newAccount, { timeZone: 'UTC' });
  const [soup, salad] = ['Soup', 'Salad'].map((name) => dish({ name, price: 8 }));
  const menu = await company.addMenu([soup, salad]);
  const server = await company.hire();
  const answer = (details) => {
    const made = unsent(soup, company.restaurant, details);
    return { ...made, day: restaurantDay('UTC', made.at) };
  };
  return { ...company, menu, soup, salad, server, answer };
}

const get = async (handler, { client }, query) =>
  backend.call(handler, { query, headers: await backend.headersOf(client) });
const stateOf = async (person) => (await get(studyState, person, `?rules=${RULES_VERSION}`)).json();
const storedFor = async ({ id }) =>
  (await backend.sql('select * from learners where member_id = $1', id))[0];

/** But for the times that the server has no need to keep. */
const essence = (state) => ({
  ...state,
  facts: new Map([...state.facts].map(([key, fact]) => [key, thinned(fact, [])])),
});

/** The phone's own sync code, over the real calls. */
function deviceOf(person) {
  const server = {
    exchange: async (_, answers, after) => ({ answers: await sendAnswers(person, answers, after) }),
    state: () => stateOf(person),
    storedAmong: (ids) => call(person, 'stored_answers', { ids }),
  };
  const device = {
    unsent: [],
    async sync() {
      const catchUp = async (from) => {
        const { copy, refused } = await exchange(server, from, device.unsent);
        expect(refused).toEqual([]);
        Object.assign(device, { copy, unsent: [] });
      };
      await catchUp(device.copy ?? (await copyFromState(server, person.id)));
      if (needsNewState(device.copy)) await catchUp(await copyFromState(server, person.id));
    },
    loseReply: () => sendAnswers(person, device.unsent),
    loseCopy: () => delete device.copy,
    shown: () => withAnswers(stateIn(device.copy), device.copy.answers),
  };
  return device;
}

test('two devices and the server agree with a full replay, whatever comes late, twice or out of order', async () => {
  const { soup, salad, answer, hire } = await studying();
  const start = daysAgo(40);
  const details = fc.record({
    fact: fc.constantFrom(`${soup.id}:allergens`, `${soup.id}:price`, `${salad.id}:price`),
    version: fc.constantFrom('a', 'a', 'b'),
    outcome: fc.constantFrom('shown', 'right', 'right', 'wrong'),
    at: fc.nat(60).map((halves) => start + (halves * DAY_MS) / 2),
  });
  const step = fc.record({
    device: fc.nat(1),
    answers: fc.array(details, { maxLength: 4 }),
    then: fc.constantFrom('sync', 'sync', 'loseReply', 'loseCopy', 'settle', 'wait'),
  });

  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
      const person = await hire();
      const devices = [deviceOf(person), deviceOf(person)];
      const given = [];
      for (const { device, answers, then } of steps) {
        const made = answers.map(answer);
        given.push(...made);
        devices[device].unsent.push(...made);
        if (then === 'settle') await settle(person.id, Infinity);
        else await devices[device][then]?.();
      }
      for (const device of [...devices, devices[0]]) await device.sync();

      const whole = essence(replay(given));
      for (const device of devices) expect(essence(device.shown())).toEqual(whole);
      expect(unpack(await stateOf(person))).toEqual(whole);
    }),
    { numRuns: 20 },
  );
});

test('the sweep builds a state again when other rules made it, and two at once count nothing twice', async () => {
  const { server, restaurant, answer } = await studying();
  await addAnswers(backend, server, restaurant, 10_050);
  await sendAnswers(server, [answer()], 1e9);
  await Promise.all([settle(server.id, Infinity), settle(server.id, Infinity)]);
  const sound = await stateOf(server);
  const [{ count }] = await backend.sql(
    'select private.answer_count($1)::integer as count',
    server.id,
  );
  expect(count).toBe(10_051);
  expect(sound.totals).toMatchObject({ answers: 10_051, points: 50_255 });

  await backend.sql(
    `update learners set rules = 0, totals = '"other"' where member_id = $1`,
    server.id,
  );
  await backend.sql(`update fact_states set fact = fact || '!' where member_id = $1`, server.id);
  expect((await sweep()).status).toBe(204);
  expect(await storedFor(server)).toMatchObject({ rules: RULES_VERSION, totals: sound.totals });
  expect(unpack(await stateOf(server))).toEqual(unpack(sound));
});

test('a state that cannot be caught up in time is not passed off as current', async () => {
  const { server, director, restaurant, answer } = await studying();
  await sendAnswers(server, [answer()]);
  // Time runs out as soon as the deadline has been set.
  let now = Date.now();
  const headers = await backend.headersOf(director.client);
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 21_000));
  const slow = await backend
    .call(teamProgress, { query: `?restaurant=${restaurant}`, headers })
    .finally(() => clock.mockRestore());
  expect([slow.status, slow.headers.get('Retry-After')]).toEqual([503, '5']);
  expect((await get(teamProgress, director, `?restaurant=${restaurant}`)).status).toBe(200);
});

test('a phone cannot write a state, read another’s, or get one made by other rules', async () => {
  const { server, director, answer } = await studying();
  await sendAnswers(server, [answer()]);
  const forged = { rules: RULES_VERSION, number: 1e9, totals: null, facts: [] };
  await expect(
    call(server, 'save_study_state', { member: server.id, after_number: 0, state: forged }),
  ).rejects.toMatchObject({ code: '42501' });
  expect(await stateOf(director)).toMatchObject({ memberId: director.id, number: 0, facts: [] });
  expect((await get(studyState, server, '?rules=0')).status).toBe(409);
  expect((await backend.call(studyState, { query: `?rules=${RULES_VERSION}` })).status).toBe(401);

  await call(director, 'set_member_active', { member: server.id, active: false });
  expect((await get(studyState, server, `?rules=${RULES_VERSION}`)).status).toBe(403);
});

test('an item that is gone is no longer sent, and its points stay', async () => {
  const { server, director, menu, soup, salad, answer } = await studying();
  const keys = [`${soup.id}:price`, `${salad.id}:price`, 'section-1:allergens'];
  await sendAnswers(
    server,
    keys.map((fact) => answer({ fact })),
  );
  await call(director, 'delete_items', { menu, removed: [salad.id] });
  const { facts, totals } = await stateOf(server);
  expect(facts.map(([key]) => key).sort()).toEqual([keys[0], keys[2]].sort());
  expect(totals.points).toBe(15);
});

test('a component’s fact is sent for as long as the component lasts', async () => {
  const { server, director, restaurant, answer } = await studying();
  const id = crypto.randomUUID();
  const stated = { id, version: 0, kind: 'recipe', name: 'Aioli' };
  await call(director, 'save_component', { restaurant, stated, confirmed: {} });
  await sendAnswers(server, [answer({ fact: `${id}:allergens` })]);
  expect((await stateOf(server)).facts.map(([key]) => key)).toEqual([`${id}:allergens`]);

  await call(director, 'delete_component', { component: id });
  expect((await stateOf(server)).facts).toEqual([]);
});

test('a name that changed and changed back is taught only to whoever met the other one', async () => {
  const { server, director, restaurant, soup, answer, hire, edit } = await studying();
  const absent = await hire();
  const meet = (person) =>
    sendAnswers(person, [answer({ at: Date.now(), version: 'u'.repeat(15) })]);
  for (const person of [server, absent]) await meet(person);
  await edit('Soup', { name: 'Chowder' });
  await vi.waitFor(async () => {
    const [{ until }] = (await edit('Chowder', {})).formerWording;
    expect(Date.now()).toBeGreaterThan(until + 2);
  });
  await meet(server);
  await settle(server.id, Infinity);
  await edit('Chowder', { name: 'Soup' });
  for (const person of [server, absent]) await meet(person);

  const { changes } = await (await get(teamProgress, director, `?restaurant=${restaurant}`)).json();
  expect(changes).toEqual([{ fact: `${soup.id}:name`, waiting: [server.id] }]);
});

test('the most missed are the last fortnight’s, of active staff, on facts as they now read', async () => {
  const { server, director, restaurant, soup, answer, hire, edit } = await studying();
  await edit('Soup', { allergens: { milk: 'contains' } });
  const asked = (outcome, days, version = 'cuuuuuuuuuuuuuu') =>
    answer({ outcome, version, at: daysAgo(days) });
  await sendAnswers(server, [
    ...[asked('shown', 2), asked('wrong', 1), asked('wrong', 13), asked('right', 1)],
    ...[asked('wrong', 14), asked('wrong', 1, 'u')],
  ]);
  const former = await hire();
  await sendAnswers(former, [asked('wrong', 1)]);
  await call(director, 'set_member_active', { member: former.id, active: false });

  const report = await (await get(teamProgress, director, `?restaurant=${restaurant}`)).json();
  expect(report.mostMissed).toEqual([{ fact: `${soup.id}:allergens`, misses: 2, asked: 3 }]);
});
