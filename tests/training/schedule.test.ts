import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { longMenu } from '../../scripts/bench/long-menu.ts';
import { restaurantDay } from '../../src/domain/days.ts';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { seededRandom, shuffled } from '../../src/domain/random.ts';
import { courseOf } from '../../src/domain/training/course.ts';
import { lessonsToReach } from '../../src/domain/training/forecast.ts';
import { factsOf, sizeOf } from '../../src/domain/training/lesson.ts';
import { isKnown } from '../../src/domain/training/readiness.ts';
import { stagedFacts } from '../../src/domain/training/stages.ts';
import { teamReporter } from '../../src/domain/training/team-report.ts';
import { dish } from '../support/company.ts';
import {
  answerTo,
  dayNumber,
  FIRST_DAY,
  learnerWith,
  progressFrom,
  standingFrom,
  stateOf,
  study,
  trainingOf,
} from '../support/study.ts';

const factsFor = (menu, today = FIRST_DAY) => stagedFacts(courseOf(menu, today), 'server');
const edited = (name, changes) =>
  sampleMenu.map((item) => (item.name === name ? { ...item, ...changes } : item));

function studied(facts, days, options) {
  const log = [];
  for (let day = 1; day <= days; day++) study(facts, log, dayNumber(day), options);
  return log;
}

test('on any menu and after any gap, a lesson is there, fits, introduces first, and brings a miss back', async () => {
  const menus = [3, 18, 60, 500].map((count) => factsFor(longMenu(count)));
  const gaps = fc.array(fc.constantFrom(1, 1, 1, 2, 30), { minLength: 1, maxLength: 12 });
  const property = fc.property(
    fc.nat(3),
    gaps,
    fc.integer(),
    fc.constantFrom(0, 0.6, 1),
    (menu, days, seed, skill) => {
      const [facts, log, met, random] = [menus[menu], [], new Set(), seededRandom(seed)];
      const knows = () => random() < skill;
      let day = 0;
      for (const gap of days) {
        const today = dayNumber((day += gap));
        // With a reload part of the way through.
        const steps = [
          ...study(facts, log, today, { knows, stopAfter: Math.floor(random() * 60) }),
          ...study(facts, log, today, { knows }),
        ];
        expect(steps.some(({ is }) => is === 'question')).toBe(true);
        expect(sizeOf(steps)).toBeLessThanOrEqual(75);
        expect(study(facts, log, today)).toEqual([]);

        for (const [index, step] of steps.entries()) {
          if (step.is === 'card') for (const fact of step.facts) met.add(fact);
          else expect(met.has(step.fact)).toBe(true);
          if (
            step.outcome === 'wrong' &&
            steps.findIndex(({ fact }) => fact === step.fact) === index
          )
            expect(steps.slice(index + 1).some(({ fact }) => fact === step.fact)).toBe(true);
        }
      }
    },
  );
  await fc.assert(property, { numRuns: 100 });
});

test('a lesson is short rounds about a few items, and no question is more than two cards away', () => {
  const [facts, log] = [factsFor(longMenu(100)), []];
  for (let day = 1; day <= 4; day++) {
    const steps = study(facts, log, dayNumber(day));
    const rounds = [...Map.groupBy(steps, ({ round }) => round).values()];
    expect(rounds.length).toBeGreaterThanOrEqual(5);
    for (const round of rounds) {
      expect(sizeOf(round)).toBeLessThanOrEqual(16);
      expect(new Set(round.flatMap(factsOf).map(({ itemId }) => itemId)).size).toBeLessThanOrEqual(
        10,
      );
      expect(round.map(({ is }) => is).join()).not.toContain('card,card,card');
      const asked = round.map(({ fact }) => fact);
      expect(asked).toEqual(expect.arrayContaining(round.flatMap((step) => step.facts ?? [])));
    }
  }
});

test('the first day mixes allergens with what a dish is, and food with drink', () => {
  const asked = study(factsFor(longMenu(60)), [], FIRST_DAY).flatMap(({ fact }) => fact ?? []);
  expect(asked.filter(({ isAllergen }) => isAllergen).length).toBeLessThan(asked.length * 0.6);
  expect(new Set(asked.map(({ kind }) => kind)).size).toBeGreaterThan(1);
  expect(new Set(asked.map(({ stage }) => stage))).toEqual(new Set([1]));
});

test('a priority item is met first, however long the menu', () => {
  const menu = longMenu(500).map((item, index) => ({ ...item, isPriority: index === 400 }));
  expect(study(factsFor(menu), [], FIRST_DAY)[0].facts[0].itemId).toBe(menu[400].id);
});

test.each([
  ['2027-03-02T03:59-08:00', '2027-03-01'],
  ['2027-03-02T04:00-08:00', '2027-03-02'],
  ['2027-03-14T03:30-07:00', '2027-03-13'],
  ['2027-03-14T04:00-07:00', '2027-03-14'],
  ['2027-11-07T03:59-08:00', '2027-11-06'],
  ['2027-01-01T00:00-08:00', '2026-12-31'],
])('in Los Angeles, %s belongs to %s', (time, day) => {
  expect(restaurantDay('America/Los_Angeles', Date.parse(time))).toBe(day);
});

test('an answer that another calendar dates earlier is no second day', () => {
  const [fact] = factsFor(sampleMenu);
  const log = [2, 1, 2].map((day, at) => answerTo(fact, 'right', dayNumber(day), at));
  expect(isKnown(progressFrom([fact], log), fact, dayNumber(2))).toBe(false);
});

test('someone who learns the sample menu is ready by the tenth day, and then has light upkeep that keeps them so', () => {
  const facts = factsFor(sampleMenu);
  const log = studied(facts, 10);
  for (let day = 11; day <= 70; day++) {
    expect(standingFrom(facts, log, dayNumber(day)).isReady, `day ${day}`).toBe(true);
    expect(sizeOf(study(facts, log, dayNumber(day)))).toBeLessThanOrEqual(25);
  }
  expect(standingFrom(facts, log, dayNumber(100)).isReady).toBe(false);
});

test.each([
  [[['shown', 'right'], ['right']], true],
  [[['shown', 'wrong', 'right'], ['right']], false],
  [[['shown'], ['right'], ['wrong', 'right']], false],
  [[['shown'], ['right', 'wrong'], ['right']], true],
  [[['shown'], ['right', 'right', 'right']], false],
])('with the days %j, a fact is known: %s', (days, expected) => {
  const [fact] = factsFor(sampleMenu);
  const log = days.flatMap((outcomes, day) =>
    outcomes.map((outcome, index) => answerTo(fact, outcome, dayNumber(day + 1), day * 10 + index)),
  );
  expect(isKnown(progressFrom([fact], log), fact, dayNumber(days.length))).toBe(expected);
});

test('ready takes every allergen fact, and 90% of the rest', () => {
  const facts = Array.from({ length: 12 }, (_, index) => ({
    key: `${index}:${index < 2 ? 'allergens' : 'price'}`,
    madeAt: 0,
    arrivedAt: 0,
    version: '',
    isAllergen: index < 2,
  }));
  const isReadyWithout = (...unknown) => {
    const log = facts
      .filter((_, index) => !unknown.includes(index))
      .flatMap((fact) =>
        ['shown', 'right', 'right'].map((outcome, day) =>
          answerTo(fact, outcome, dayNumber(day + 1)),
        ),
      );
    return standingFrom(facts, log, dayNumber(3)).isReady;
  };
  expect([isReadyWithout(5), isReadyWithout(5, 6), isReadyWithout(0)]).toEqual([
    true,
    false,
    false,
  ]);
});

test('progress does not depend on the order in which answers arrive', () => {
  const facts = factsFor(sampleMenu);
  const random = seededRandom(1);
  const log = studied(facts, 5, { knows: () => random() < 0.6 });
  expect(progressFrom(facts, shuffled(log, random))).toEqual(progressFrom(facts, log));
});

test('a change retrains that fact alone, marked as changed, even when the day’s lesson is done', () => {
  const log = studied(factsFor(sampleMenu), 10);
  const steps = study(
    factsFor(
      edited('Burrata', {
        price: 18,
        ingredients: 'Basil, burrata, olive oil, sourdough, tomatoes',
      }),
    ),
    log,
    dayNumber(10),
  );
  expect(steps).toMatchObject([
    { is: 'card', reason: 'change', facts: [{ key: 'Burrata:price' }] },
    { is: 'question', fact: { key: 'Burrata:price' } },
  ]);
  // And again when it changes back.
  expect(study(factsFor(sampleMenu), log, dayNumber(10))[0]).toMatchObject({ reason: 'change' });
});

test('a dish that stops being confirmed is retrained for those who learned it, though "ask the kitchen" is taught already', () => {
  const log = studied(factsFor(sampleMenu), 10);
  const facts = factsFor(
    edited('Roast Chicken', { allergens: {} }).map((item) =>
      item.name === 'Steak Frites' ? { ...item, allergens: {} } : item,
    ),
  );
  const cards = study(facts, log, dayNumber(11)).filter(({ reason }) => reason === 'change');
  expect(cards.flatMap(factsOf).map(({ key }) => key)).toEqual([
    'Steak Frites:allergens',
    'Roast Chicken:allergens',
  ]);
});

test('an allergen marked on a dish that had none is a change, and losing an item unreadies nobody', () => {
  const [soup, dumplings] = [
    dish({ name: 'Soup', price: 7 }),
    dish({ name: 'Dumplings', price: 9 }),
  ];
  const log = studied(factsFor([soup, dumplings]), 3);
  expect(standingFrom(factsFor([dumplings]), log, dayNumber(3)).isReady).toBe(true);

  const [first] = study(
    factsFor([soup, { ...dumplings, allergens: { peanuts: 'contains' } }]),
    log,
    dayNumber(4),
  );
  expect(first).toMatchObject({ reason: 'change', facts: [{ key: `${dumplings.id}:allergens` }] });
});

test('a seasonal item enters ten days ahead, and leaves at its end', () => {
  const menu = [dish({ name: 'Ramps', startsOn: dayNumber(20), endsOn: dayNumber(30) })];
  expect([9, 10, 30, 31].map((day) => factsFor(menu, dayNumber(day)).length > 0)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('a longer menu is forecast to take longer, and 500 items do not fit ten days', () => {
  const [short, long] = [3, 500].map((count) => lessonsToReach(factsFor(longMenu(count)), 1));
  expect(short.typical).toBeLessThanOrEqual(10);
  expect(long.quick).toBeGreaterThan(50);
});

test('a streak counts days in the restaurant’s time zone, and forgives two days off', () => {
  const at = (time) =>
    answerTo(
      { key: 'a', version: '' },
      'right',
      restaurantDay('America/Los_Angeles', Date.parse(time)),
    );
  const stateOn = (log, today) => stateOf(trainingOf([], today), log);
  const monday = [
    at('2027-03-01T15:00-08:00'),
    at('2027-03-01T21:00-08:00'),
    at('2027-03-02T03:59-08:00'),
  ];
  expect(stateOn(monday, '2027-03-01').streak).toBe(1);

  const log = [...monday, at('2027-03-04T12:00-08:00'), at('2027-03-05T12:00-08:00')];
  expect(['2027-03-08', '2027-03-09'].map((today) => stateOn(log, today).streak)).toEqual([3, 0]);
  expect(stateOn(log, '2028-01-01').badges.filter(({ isEarned }) => isEarned)).toMatchObject([
    { code: 'first-shift' },
    { code: 'regular' },
  ]);
});

test('the manager sees who is ready, behind and stopped, what is missed, and who lacks a change', () => {
  const before = factsFor(sampleMenu);
  const facts = factsFor(edited('Burrata', { description: 'With roast squash and sage' }));
  const today = dayNumber(12);
  const logs = {
    ready: studied(before, 11, { knows: ({ key }) => key !== 'Chablis:grapes' }),
    'on-track': [],
    behind: [],
    stopped: studied(before, 1),
    'not-started': [],
  };
  for (const name of ['ready', 'on-track', 'behind'])
    study(facts, logs[name], today, { stopAfter: name === 'ready' ? 75 : 5 });

  const team = teamReporter(
    trainingOf(edited('Burrata', { description: 'With roast squash and sage' }), today),
  );
  for (const [name, log] of Object.entries(logs)) {
    const joinedAt = `${name === 'on-track' ? today : FIRST_DAY}T12:00Z`;
    team.add({ id: name, name, ...learnerWith(log, { joinedAt }) });
  }
  const missed = (key, among) => {
    const { version } = among.find((fact) => fact.key === key);
    return { fact: key, version, misses: 3, asked: 4 };
  };
  const { people, mostMissed, changes } = team.report([
    missed('Chablis:grapes', facts),
    missed('Burrata:description', before),
  ]);

  expect(people.map(({ path }) => path.status)).toEqual(people.map(({ name }) => name));
  expect(mostMissed.map(({ fact }) => fact)).toEqual(['Chablis:grapes']);
  expect(changes).toEqual([
    { fact: 'Burrata:description', waiting: ['on-track', 'behind', 'stopped', 'not-started'] },
  ]);
});
