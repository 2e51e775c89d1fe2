import { expect, test } from 'vitest';
import { JOBS } from '../../src/domain/team/job.ts';
import { minutesLeft } from '../../src/domain/training/lesson-plan.ts';
import { todaysLesson } from '../../src/domain/training/todays-lesson.ts';
import { dish } from '../support/company.ts';
import { dayNumber, stateOf, take, trainingOf } from '../support/study.ts';

const MENUS = {
  'a dish with only a name': [dish({ name: 'Soup' })],
  'a wine with only a name': [dish({ name: 'House red', kind: 'wine' })],
  'allergens alone': ['Soup', 'Tart'].map((name) =>
    dish({ name, allergens: { milk: 'contains' } }),
  ),
  'a small menu': ['Soup', 'Tart', 'Pie'].map((name, price) =>
    dish({ name, price, ingredients: 'leeks, butter', allergens: { milk: 'contains' } }),
  ),
};

// `queue_reminders` counts on this, to remind without working out the lesson.
test.each(Object.keys(MENUS))('with %s, every day begins with a lesson to do', (name) => {
  for (const job of JOBS) {
    const log = [];
    for (let number = 1; number <= 25; number += 1) {
      const training = trainingOf(MENUS[name], dayNumber(number));
      const lesson = todaysLesson(stateOf(training, log, { job }), false);
      expect(minutesLeft(lesson), `${job}, day ${number}`).toBeGreaterThan(0);
      take(lesson, log, training.today);
    }
  }
});
