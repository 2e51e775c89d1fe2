import { expect, test } from 'vitest';
import { seededRandom } from '../../src/domain/random.ts';
import { factsOf } from '../../src/domain/training/lesson.ts';
import { practiceRound } from '../../src/domain/training/practice.ts';
import { teamReporter } from '../../src/domain/training/team-report.ts';
import { todaysLesson } from '../../src/domain/training/todays-lesson.ts';
import { bigRestaurant } from '../support/big-restaurant.ts';
import { dish } from '../support/company.ts';
import {
  answerTo,
  dayNumber,
  FIRST_DAY,
  learnerWith,
  stateOf,
  take,
  trainingOf,
} from '../support/study.ts';

const VETERAN = { knewMenuAt: `${FIRST_DAY}T13:00Z` };

const on = (day, log, { menu = bigRestaurant, details, readyBy } = {}) =>
  stateOf(trainingOf(menu, dayNumber(day), readyBy), log, details);

const lessonOn = (day, log, how = {}) =>
  take(todaysLesson(on(day, log, how), false), log, dayNumber(day), how);

/** The log of daily lessons until they are ready, and the day that they were. */
function untilReady(how) {
  const log = [];
  for (let day = 1; day < 60; day++) {
    lessonOn(day, log, how);
    if (on(day, log, how).isReady) return { log, day };
  }
  throw new Error('Never ready');
}

const special = (day, name = 'Special') =>
  dish({
    name,
    description: 'Ramps, morels',
    allergens: { milk: 'contains' },
    createdAt: `${dayNumber(day)}T20:00Z`,
  });

function reportOn(day, log, menu = bigRestaurant) {
  const team = teamReporter(trainingOf(menu, dayNumber(day)));
  team.add({ id: 'one', name: 'One', ...learnerWith(log) });
  return team.report([]).people[0];
}

test('ready is the first stage, while the released fields still mean the whole menu', () => {
  const { log, day } = untilReady();
  expect(day).toBeLessThanOrEqual(6);
  const { status, rest, lessonsLeft, path } = reportOn(day, log);
  expect(path).toMatchObject({ status: 'ready', stage: 2, lessonsLeft: 0, expectedOn: null });
  expect([status, rest.total, lessonsLeft > 10]).toEqual(['on-track', 435, true]);
});

test('a new special takes nothing away, and is two new things until they are known', () => {
  const { log, day } = untilReady();
  const menu = [...bigRestaurant, special(day)];
  const newThings = [0, 1, 2].map((later) => {
    if (later > 0) lessonOn(day + later, log, { menu });
    const { path } = reportOn(day + later, log, menu);
    expect(path.status).toBe('ready');
    return path.newThings;
  });
  expect(newThings).toEqual([2, 2, 0]);
});

test('a special that came before they were ready must be learned, and a new menu ends Ready', () => {
  const { log, day } = untilReady();
  expect(on(day, log, { menu: [...bigRestaurant, special(2)] }).isReady).toBe(false);
  const spring = Array.from({ length: 25 }, (_, index) => ({
    ...special(day, `Spring ${index}`),
    description: `Ramps ${index}, morels`,
  }));
  expect(on(day, log, { menu: [...bigRestaurant, ...spring] }).isReady).toBe(false);
});

test('a changed allergen leaves Ready, is shown beside it, and leads the next lesson', () => {
  const { log, day } = untilReady();
  const menu = bigRestaurant.map((item) =>
    ['Dish 3', 'Cocktail 1'].includes(item.name)
      ? {
          ...item,
          allergens: { peanuts: 'contains' },
          firstMarkedAt: item.kind === 'drink' ? `${dayNumber(day)}T20:00Z` : null,
        }
      : item,
  );
  const allergenChanges = ['Dish 3:allergens', 'Cocktail 1:allergens'];
  expect(reportOn(day, log, menu).path).toMatchObject({ status: 'ready', allergenChanges });
  expect(lessonOn(day, log, { menu })[0]).toMatchObject({ reason: 'change' });
  expect(reportOn(day, log, menu).path).toMatchObject({ status: 'ready', allergenChanges });
  lessonOn(day + 1, log, { menu });
  expect(reportOn(day + 1, log, menu).path).toMatchObject({ status: 'ready', allergenChanges: [] });
});

test('once it is noted, no edit that brings an old thing into the stage takes Ready away', () => {
  const { log, day } = untilReady();
  const details = { stagesReached: { 'here server 1': Date.parse(`${dayNumber(day)}T19:00Z`) } };
  const renamed = bigRestaurant.map((item) =>
    item.kind === 'drink' ? { ...item, section: 'Bar' } : item,
  );
  const returned = [...bigRestaurant, { ...special(-100), startsOn: dayNumber(day) }];
  const after = (menu) => on(day, log, { menu, details }).stages[0];
  expect([renamed, returned].map(after)).toMatchObject([
    { isReached: true, newFacts: { length: 1 } },
    { isReached: true, newFacts: { length: 2 } },
  ]);
  expect(on(day, [], { details }).isReady).toBe(false);
});

test('next week’s menu ends Ready only on its first day, and new names for the sections never', () => {
  const { log, day } = untilReady();
  const details = { stagesReached: { 'here server 1': Date.parse(`${dayNumber(day)}T19:00Z`) } };
  const spring = Array.from({ length: 12 }, (_, index) => ({
    ...special(day, `Spring ${index}`),
    startsOn: dayNumber(day + 2),
  }));
  const isReadyOn = (then, menu) => on(then, log, { menu, details }).isReady;
  expect([day + 1, day + 2].map((then) => isReadyOn(then, [...bigRestaurant, ...spring]))).toEqual([
    true,
    false,
  ]);
  const renamed = bigRestaurant.map((item, index) =>
    item.kind === 'drink' ? { ...item, section: `Bar ${index % 8}` } : item,
  );
  expect(isReadyOn(day, renamed)).toBe(true);
});

test('after a new menu, Ready returns only with the last of its allergens', () => {
  const { log, day } = untilReady();
  const spring = Array.from({ length: 12 }, (_, index) => special(day, `Spring ${index}`));
  const menu = [...bigRestaurant, ...spring];
  const knows = ({ key }) => key !== `${spring[0].id}:allergens`;
  for (let later = 1; later <= 4; later++) lessonOn(day + later, log, { menu, knows });
  expect(on(day + 4, log, { menu }).isReady).toBe(false);
  for (const later of [5, 6]) lessonOn(day + later, log, { menu });
  expect(on(day + 6, log, { menu }).isReady).toBe(true);
});

test('a change to every dish keeps Ready for those who kept up, and gives it to nobody who did not', () => {
  const dishes = bigRestaurant
    .slice(0, 12)
    .map((item) => ({ ...item, description: '', ingredients: '', price: null, section: '' }));
  const { log, day } = untilReady({ menu: dishes });
  const menu = dishes.map((item) => ({ ...item, allergens: { ...item.allergens, lupin: 'free' } }));
  expect([day + 1, day + 100].map((then) => on(then, log, { menu }).isReady)).toEqual([
    true,
    false,
  ]);
  for (const later of [1, 2]) lessonOn(day + later, log, { menu, knows: () => false });
  expect(on(day + 2, log, { menu }).isReady).toBe(false);
});

test('five lessons a week keep someone who never misses ready, however much of the menu they know', () => {
  const { log, day: first } = untilReady({ details: VETERAN });
  for (let day = first + 1; day <= 70; day++) {
    const state = on(day, log, { details: VETERAN });
    expect(state.isReady, `day ${day}`).toBe(true);
    if (day % 7 > 1) take(todaysLesson(state, false), log, dayNumber(day));
  }
});

test('nobody is ready with an allergen that they were never asked', () => {
  const { log, day } = untilReady();
  expect(
    on(
      day,
      log.filter(({ fact }) => fact !== 'Dish 3:allergens'),
    ).isReady,
  ).toBe(false);
});

test('every allergen must be known at one time. After that a slip is a weak spot, and a long absence ends it', () => {
  const menu = bigRestaurant.slice(0, 2);
  const facts = trainingOf(menu, FIRST_DAY)
    .factsFor('server')
    .filter(({ stage }) => stage === 1);
  const days = (key, outcomes) =>
    outcomes.map((outcome, day) =>
      answerTo(
        facts.find((fact) => fact.key === key),
        outcome,
        dayNumber(day + 1),
      ),
    );
  const logWith = (first, second) => [
    ...['Dish 0', 'Dish 1'].flatMap((name) =>
      days(`${name}:description`, ['shown', 'right', 'right']),
    ),
    ...days('Dish 0:allergens', first),
    ...days('Dish 1:allergens', second),
  ];
  const late = ['shown', 'wrong', 'right', 'right'];
  expect(on(4, logWith(['right', 'right', 'wrong'], late), { menu }).isReady).toBe(false);

  const slipped = logWith(['right', 'right', 'right', 'right', 'wrong'], late);
  expect(reportOn(5, slipped, menu).path).toMatchObject({
    status: 'ready',
    allergens: { known: 1, total: 2 },
    weakSpots: [{ fact: 'Dish 0:allergens' }],
  });
  expect(on(60, slipped, { menu }).status).toBe('stopped');
});

test('a veteran who answers everything rightly sees no card, and is ready in three lessons', () => {
  const { log, day } = untilReady({ details: VETERAN });
  expect([day, log.some(({ outcome }) => outcome === 'shown')]).toEqual([3, false]);
  const afterOneDay = on(
    1,
    log.filter((answer) => answer.day === FIRST_DAY),
    { details: VETERAN },
  );
  expect([afterOneDay.allergens.known, afterOneDay.known.size > 30]).toEqual([0, true]);
  expect(afterOneDay.unlearnedChanges).toEqual([]);
});

test('a veteran is taught what they miss, and what came after they began', () => {
  const log = [];
  const knows = ({ key }) => key !== 'Dish 1:description' || log.some(({ fact }) => fact === key);
  const steps = lessonOn(1, log, { details: VETERAN, knows });
  const onIt = steps.filter((step) => factsOf(step)[0].key === 'Dish 1:description');
  expect(onIt.map(({ outcome }) => outcome)).toEqual(['wrong', 'shown', 'right']);
  expect(steps.filter(({ is }) => is === 'card')).toHaveLength(1);
  expect(on(1, log).known.has('Dish 1:description')).toBe(false);

  const menu = [special(1), ...bigRestaurant];
  const cards = lessonOn(2, log, { details: VETERAN, menu }).filter(({ is }) => is === 'card');
  expect(cards.map(({ facts }) => facts[0].item.name)).toEqual(['Special']);
});

test('a person’s date follows how often they miss and how often they come', () => {
  function dateAfter(days, skill, readyBy) {
    const [log, random] = [[], seededRandom(1)];
    for (const day of days) lessonOn(day, log, { knows: () => random() < skill });
    return on(days.at(-1), log, { readyBy });
  }
  const [quick, slow, seldom] = [
    dateAfter([5, 6, 7], 0.9),
    dateAfter([5, 6, 7], 0.7),
    dateAfter([1, 4, 7], 0.9),
  ];
  expect(slow.lessonsLeft).toBeGreaterThan(2 * quick.lessonsLeft);
  expect(seldom.expectedOn > quick.expectedOn).toBe(true);
  expect([0.9, 0.7].map((skill) => dateAfter([1, 2, 3], skill, dayNumber(12)).status)).toEqual([
    'on-track',
    'behind',
  ]);
});

test('practice never runs out, keeps to its subject, and leaves the day’s lesson whole', () => {
  const log = [];
  const practise = (subject, knows) =>
    take(practiceRound(subject, on(1, log), false), log, FIRST_DAY, {
      knows,
      details: { isPractice: true },
    });
  expect(practise({ is: 'misses' })).toEqual([]);

  for (let round = 0; round < 20; round++) {
    const steps = practise(
      { is: 'section', name: 'Desserts' },
      ({ itemId }) => itemId !== 'Dish 31',
    );
    expect(new Set(steps.flatMap(factsOf).map(({ item }) => item.section))).toEqual(
      new Set(['Desserts']),
    );
  }
  expect(on(1, log).sections.find(({ name }) => name === 'Desserts')).toMatchObject({
    known: 0,
    learning: 30,
  });
  expect(new Set(practise({ is: 'misses' }).map(({ fact }) => fact.itemId))).toEqual(
    new Set(['Dish 31']),
  );
  expect(lessonOn(1, log).flatMap(factsOf).length).toBeGreaterThan(70);
});
