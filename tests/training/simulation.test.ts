import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { simulateStages } from '../../scripts/simulate/by-stages.ts';
import { Learner } from '../../scripts/simulate/learner.ts';
import { sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { TRACKS } from '../../src/domain/team/job.ts';
import { lessonsToReach } from '../../src/domain/training/forecast.ts';
import { bigRestaurant } from '../support/big-restaurant.ts';
import { FIRST_DAY, trainingOf } from '../support/study.ts';

const simulate = (...flags) =>
  promisify(execFile)('npm', ['run', '-s', 'simulate', '--', ...flags]);

test('the learner follows its formulas', () => {
  const [able, other] = [new Learner(1, 1, 1), new Learner(1, 0, 1)];
  expect(able.recall(0)).toBe(0);
  const logOdds = (learner) => Math.log(learner.recall(0) / (1 - learner.recall(0)));
  for (const learner of [able, other]) learner.meet(0);
  expect(logOdds(able) - logOdds(other)).toBeCloseTo(1 / 0.255);

  const afterEightSeconds = logOdds(able);
  able.sleep();
  const age = 8 + (86_400 - 8) * 0.025;
  expect(logOdds(able) - afterEightSeconds).toBeCloseTo((-0.177 * Math.log(age / 8)) / 0.255);
});

test('the simulation puts allergens ahead of both baselines, and what it calls known is recalled', async () => {
  const { recall, allergenRecall, knownShare, knownRecall } = JSON.parse(
    (await simulate('--json')).stdout,
  );
  expect(Object.keys(recall)).toEqual(['menufluent', 'leitner', 'shuffle']);
  expect(allergenRecall).toBeGreaterThanOrEqual(Math.max(recall.leitner, recall.shuffle) + 0.05);
  expect(knownShare).toBeGreaterThanOrEqual(0.5);
  expect(knownRecall).toBeGreaterThanOrEqual(0.9);
});

test('a veteran recalls four facts in five from the start, and never better', () => {
  const veteran = new Learner(1, 0.5, 1000, 0.8);
  const known = Array.from({ length: 1000 }, (_, fact) => fact).filter(
    (fact) => veteran.recall(fact) > 0,
  );
  expect(known.length / 1000).toBeCloseTo(0.8, 1);
  veteran.meet(known[0]);
  veteran.sleep();
  expect(new Set(known.map((fact) => veteran.recall(fact)))).toEqual(new Set([0.97]));
});

function expectForecast(forecast, lessons) {
  for (const [learner, count] of Object.entries(lessons))
    expect(Math.abs(forecast[learner] - count), learner).toBeLessThanOrEqual(
      Math.max(1, count / 5),
    );
}

test.each(TRACKS)(
  'on a real restaurant’s length of menu, a %s is ready in time, as forecast',
  (track) => {
    const facts = trainingOf(bigRestaurant, FIRST_DAY).factsFor(track);
    const [{ lessons, knownRecall }] = simulateStages(facts, 1, 1);
    expect(lessons.quick).toBeLessThanOrEqual(9);
    expect(lessons.veteran).toBeLessThanOrEqual(10);
    expect(lessons.typical).toBeLessThanOrEqual(23);
    expect(knownRecall).toBeGreaterThanOrEqual(0.9);
    expectForecast(lessonsToReach(facts, 1), lessons);
  },
);

test('the forecast holds for the later stages too', () => {
  const facts = trainingOf(sampleMenu, FIRST_DAY).factsFor('server');
  for (const { stage, lessons } of simulateStages(facts))
    expectForecast(lessonsToReach(facts, stage), lessons);
});

test('--menu reads the files and gives each job’s stages, or names the file that it cannot read', async () => {
  const folder = await mkdtemp(path.join(tmpdir(), 'simulate-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [food, bar] = ['food.csv', 'bar.csv'].map((name) => path.join(folder, name));
  await writeFile(food, 'Name,Price,Description,Contains\nStew,20,"Barley, leeks",celery\n');
  await expect(simulate('--menu', food, bar)).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('bar.csv'),
  });

  await writeFile(
    bar,
    'Section,Name,Ingredients,Glassware\nCocktails,Gimlet,"2 oz gin, 1 oz lime",Coupe\n',
  );
  const { jobs } = JSON.parse((await simulate('--json', '--menu', food, bar)).stdout);
  expect(Object.keys(jobs)).toEqual(['server', 'bartender', 'runner']);
  expect(jobs.server.stages.map(({ name, facts }) => [name, facts])).toEqual([
    ['Floor ready', 4],
    ['Confident', 1],
    ['Expert', 1],
  ]);
  expect(Object.keys(jobs.bartender.stages[0].lessons)).toEqual(['quick', 'typical', 'veteran']);
});

test('a bad flag gets the usage', async () => {
  await expect(simulate('--items', 'many')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Usage:'),
  });
});
