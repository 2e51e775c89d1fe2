import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { AxeBuilder } from '@axe-core/playwright';

const require = createRequire(import.meta.url);
const axeSource = readFileSync(
  createRequire(require.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js'),
  'utf8',
);

const RULES = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
  // Every rule still runs. This only spares axe describing each element that passes.
  resultTypes: ['violations'],
};

/** What breaks WCAG 2.2 AA or axe's best practices, a line for each rule. */
export async function axeViolations(page) {
  const violations = await (page.frames().length > 1 ? acrossFrames(page) : inOneFrame(page));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

/** The builder reaches into frames, at the cost of loading axe twice and opening a tab each time. */
async function acrossFrames(page) {
  return (await new AxeBuilder({ page, axeSource }).options(RULES).analyze()).violations;
}

async function inOneFrame(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource);
  return page.evaluate(async (rules) => (await window.axe.run(rules)).violations, RULES);
}
