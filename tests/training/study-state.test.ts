import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS, dayIn } from '../../src/domain/days.ts';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { seededRandom } from '../../src/domain/random.ts';
import { inOrder } from '../../src/domain/training/answer.ts';
import { newRecord, recordAfter } from '../../src/domain/training/fact-record.ts';
import { thinned } from '../../src/domain/training/fact-state.ts';
import { progressOf } from '../../src/domain/training/progress.ts';
import { pack, storedStateSchema, unpack } from '../../src/domain/training/stored-state.ts';
import {
  factsAnsweredLate,
  NOTHING_STUDIED,
  replay,
  RULES_VERSION,
  withAnswers,
} from '../../src/domain/training/study-state.ts';
import { teamReporter } from '../../src/domain/training/team-report.ts';
import { dayNumber, FIRST_DAY, learnerWith, stateOf, study, trainingOf } from '../support/study.ts';

const START = Date.parse(FIRST_DAY);
const KEYS = ['soup:allergens', 'soup:price', 'salad:price'];
const VERSIONS = ['a', 'b', '__proto__'];
const QUARTER_DAY = DAY_MS / 4;

/** Few enough times that some are the same, on two restaurants' calendars. */
const time = fc.nat(160).map((quarters) => START + quarters * QUARTER_DAY);
const answer = fc
  .record({
    id: fc.uuid(),
    fact: fc.constantFrom(...KEYS),
    version: fc.constantFrom('a', 'a', ...VERSIONS),
    outcome: fc.constantFrom('shown', 'right', 'right', 'wrong'),
    at: time,
    zone: fc.constantFrom('America/Los_Angeles', 'Pacific/Auckland'),
  })
  .map(({ zone, ...rest }) => ({ ...rest, day: dayIn(zone, rest.at) }));
const log = fc.uniqueArray(answer, { selector: ({ id }) => id, maxLength: 60, size: 'max' });

const stored = (state) =>
  unpack(
    storedStateSchema.parse(JSON.parse(JSON.stringify({ rules: 1, number: 0, ...pack(state) }))),
  );

/** As the server does: each batch in turn, through storage, with the log at hand for late answers. */
function settledInBatches(batches, keep = (fact) => fact) {
  let state = NOTHING_STUDIED;
  for (const [index, batch] of batches.entries()) {
    const late = factsAnsweredLate(state, batch);
    const earlier = batches.slice(0, index).flat();
    const next = withAnswers(
      state,
      batch,
      earlier.filter(({ fact }) => late.includes(fact)),
    );
    const facts = new Map([...next.facts].map(([key, fact]) => [key, keep(fact)]));
    state = stored({ ...next, facts });
  }
  return state;
}

const cutInto = (answers, size) =>
  Object.values(Object.groupBy(answers, (_, index) => Math.floor(index / size)));

test('a state and the answers since equal a full replay, in whatever order they arrive', async () => {
  await fc.assert(
    fc.property(log, fc.integer({ min: 1, max: 20 }), fc.boolean(), (answers, size, isOrderly) => {
      const arriving = isOrderly ? inOrder(answers) : answers;
      expect(settledInBatches(cutInto(arriving, size))).toEqual(replay(answers));
    }),
  );
});

test('a state serves whichever version a fact turns out to have', async () => {
  /** The rule, read straight from the log for one version. */
  function fromLog(answers, key, current) {
    let record, former;
    for (const one of inOrder(answers).filter(({ fact }) => fact === key)) {
      if (one.version === current)
        record = recordAfter(record ?? newRecord(one, former ?? null), one);
      else if (one.outcome === 'shown' || !record) [record, former] = [undefined, one.version];
    }
    return { record, former };
  }

  await fc.assert(
    fc.property(log, fc.constantFrom(...VERSIONS, 'new'), (answers, version) => {
      const facts = KEYS.map((key) => ({ key, version, itemId: key }));
      const { records, formerVersions } = progressOf(facts, replay(answers));
      for (const key of KEYS)
        expect({ record: records.get(key), former: formerVersions.get(key) }).toEqual(
          fromLog(answers, key, version),
        );
    }),
  );
});

test('a thinned state still knows who met an item between any two rewordings', async () => {
  const rewordings = fc.uniqueArray(time, { maxLength: 4 }).map((all) => all.sort((a, b) => a - b));
  await fc.assert(
    fc.property(log, rewordings, (answers, edges) => {
      const state = settledInBatches(cutInto(answers, 7), (fact) => thinned(fact, edges));
      for (const [index, until] of edges.entries()) {
        const since = edges[index - 1] ?? 0;
        const name = { key: 'soup:name', itemId: 'soup', isRedundant: true };
        const { facts } = progressOf([{ ...name, readOtherwise: [{ since, until }] }], state);
        expect(facts.length > 0).toBe(
          answers.some(({ fact, at }) => fact.startsWith('soup:') && at >= since && at < until),
        );
      }
      for (const { times } of state.facts.values())
        expect(times.length).toBeLessThanOrEqual(edges.length + 2);
    }),
  );
});

test('what a log comes to does not change unless the version of the rules does', () => {
  const random = seededRandom(1);
  const pick = (all) => all[Math.floor(random() * all.length)];
  const answers = Array.from({ length: 400 }, (_, index) => {
    const at = START + index * QUARTER_DAY;
    const outcome = pick(['shown', 'wrong', 'right', 'right', 'right']);
    const version = random() < 0.95 ? 'a' : 'b';
    return { id: '', fact: pick(KEYS), version, outcome, at, day: dayIn('UTC', at) };
  });
  const digest = createHash('sha256')
    .update(JSON.stringify(pack(replay(answers))))
    .digest('hex');
  // When this fails, raise RULES_VERSION and add a line. Never change one.
  const digests = {
    1: '1d0cb4326e38b57b',
    2: '8d1810b0e1c4452d',
  };
  expect(digest.slice(0, 16)).toBe(digests[RULES_VERSION]);
});

test('a device’s state of the first rules still opens, and still says who is ready', () => {
  const training = trainingOf(sampleMenu, dayNumber(6));
  const answers = [];
  for (let day = 1; day <= 6; day++) study(training.factsFor('server'), answers, dayNumber(day));
  const { totals, facts } = pack(replay(answers));
  const asFirstStored = facts.map(([key, [records, ...rest]]) => [
    key,
    [records.map((record) => record.slice(0, 15)), ...rest.slice(0, 7)],
  ]);
  const state = unpack(
    storedStateSchema.parse({ rules: 1, number: 0, totals, facts: asFirstStored }),
  );
  const [before, after] = [stateOf(training, answers), stateOf(training, [], { study: state })];
  expect(after.known).toEqual(before.known);
  expect(after.status).toBe('ready');
});

test('the phone and the manager give one date, also once the menu has changed', () => {
  const answers = [];
  study(trainingOf(sampleMenu, FIRST_DAY).facts, answers, FIRST_DAY);
  // What they met has changed, so they have more facts than a newcomer.
  const until = Date.parse(dayNumber(4));
  const renamed = sampleMenu.map((item) => ({
    ...item,
    formerWording: [{ field: 'name', text: `Old ${item.name}`, since: 0, until }],
  }));
  const training = trainingOf(renamed, dayNumber(4));
  const team = teamReporter(training);
  team.add({ id: 'server', name: 'Server', ...learnerWith(answers) });

  const { expectedOn } = stateOf(training, answers);
  expect(expectedOn > dayNumber(4)).toBe(true);
  expect(team.report([]).people).toMatchObject([{ path: { expectedOn } }]);
});
