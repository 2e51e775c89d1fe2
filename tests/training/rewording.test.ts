import { expect, test } from 'vitest';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { seededRandom } from '../../src/domain/random.ts';
import { courseOf } from '../../src/domain/training/course.ts';
import { factsOf } from '../../src/domain/training/lesson.ts';
import { wholeMenuReadiness } from '../../src/domain/training/whole-menu.ts';
import { dish } from '../support/company.ts';
import { questionInEnglish } from '../support/questions.ts';
import { dayNumber, FIRST_DAY, progressFrom, study } from '../support/study.ts';

const salad = dish({
  id: 'salad',
  name: 'Garden Salad',
  leaveOut: 'Feta',
  allergens: { milk: 'removable' },
});
const courseWith = (item) => courseOf([item, ...sampleMenu.slice(0, 4)], FIRST_DAY);

/** The item after an edit on the morning of a day, as the database keeps it. */
function edited(item, field, text, day) {
  const { formerWording = [] } = item;
  const since = formerWording.findLast((former) => former.field === field)?.until ?? 0;
  const former = { field, text: item[field], since, until: Date.parse(dayNumber(day)) };
  return { ...item, [field]: text, formerWording: [...formerWording, former] };
}

function learned(item, days, log = []) {
  for (const day of days) study(courseWith(item).facts, log, dayNumber(day));
  return log;
}

const changesOn = (day, item, log) =>
  study(courseWith(item).facts, log, dayNumber(day))
    .filter(({ reason }) => reason === 'change')
    .flatMap(factsOf)
    .map(({ key }) => key);

test.each([
  ['name', 'Village Salad', ['salad:name']],
  ['name', ' garden-SALAD! ', []],
  ['name', 'Gardensalad', []],
  ['leaveOut', 'Feta and the dressing', ['salad:leaveOut']],
  ['leaveOut', '', ['salad:leaveOut']],
  ['leaveOut', 'feta.', []],
])('changing %s to %j retrains %j, for those who met the item before', (field, text, keys) => {
  const after = edited(salad, field, text, 5);
  expect(changesOn(5, after, learned(salad, [1, 2, 3, 4]))).toEqual(keys);
  expect(changesOn(6, after, learned(after, [5]))).toEqual([]);
});

test('nobody knows the whole menu until they know what to leave out, and then it is asked no more', () => {
  const log = learned(salad, [1, 2, 3, 4]);
  const after = edited(salad, 'leaveOut', 'Croutons', 5);
  const progress = () => progressFrom(courseWith(after).facts, log);
  const before = wholeMenuReadiness(progressFrom(courseWith(salad).facts, log), dayNumber(5));
  expect(before.isReady).toBe(true);
  // A phone with the old menu goes on answering, and teaches nothing of the change.
  learned(salad, [5], log);
  expect(wholeMenuReadiness(progress(), dayNumber(5))).toEqual({
    ...before,
    isReady: false,
    allergens: { ...before.allergens, total: before.allergens.total + 1 },
  });
  learned(after, [6, 7], log);
  expect(wholeMenuReadiness(progress(), dayNumber(7))).toEqual(before);
});

test('a name that changes back is retrained only for those who met the other', () => {
  const renamed = edited(salad, 'name', 'Village Salad', 3);
  const back = edited(renamed, 'name', salad.name, 6);
  expect(changesOn(6, back, learned(salad, [1, 2]))).toEqual([]);
  const log = learned(renamed, [3, 4, 5], learned(salad, [1, 2]));
  expect(changesOn(6, back, log)).toEqual(['salad:name']);
});

function asked(item, topic) {
  const { facts, items } = courseWith(item);
  const fact = facts.find((one) => one.topic === topic);
  const { prompt, options } = questionInEnglish(fact, items, { level: 0, random: seededRandom(1) });
  const textsOf = (wanted) =>
    options.filter(({ isRight }) => isRight === wanted).map(({ text }) => text);
  return { prompt, right: textsOf(true), wrong: textsOf(false) };
}

test('the questions ask for the new words, with the old note as a wrong option', () => {
  expect(asked(edited(salad, 'name', 'Village Salad', 2), 'name')).toMatchObject({
    prompt: 'What is Garden Salad called now?',
    right: ['Village Salad'],
  });
  expect(asked(edited(salad, 'leaveOut', 'Croutons', 2), 'leaveOut')).toMatchObject({
    prompt: expect.stringContaining('Garden Salad without milk'),
    right: ['Croutons'],
    wrong: expect.arrayContaining(['Feta']),
  });
});

test('a note is not taught for an item that has nothing removable', () => {
  const after = { ...edited(salad, 'leaveOut', 'Croutons', 2), allergens: { milk: 'contains' } };
  expect(changesOn(2, after, learned(salad, [1]))).toEqual(['salad:allergens']);
});
