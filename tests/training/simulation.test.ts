import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { Learner } from '../../scripts/simulate/learner.ts';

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

test('a bad flag gets the usage', async () => {
  await expect(simulate('--items', 'many')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Usage:'),
  });
});
