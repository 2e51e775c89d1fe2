import { expect } from './browser.ts';
import { button } from './trainer.ts';

/**
 * Takes the card or question on the screen. `reply` gets the prompt, and answers with what to type or
 * choose, a list to tick, or nothing for "I'm not sure". `inspect` is called before and after an answer.
 */
export async function takeStep(page, reply = () => undefined, inspect = () => undefined) {
  const heading = await page.locator('#step-heading').elementHandle();
  const { title, note, form } = await heading.evaluate((node) => {
    const has = (selector) => document.querySelector(`.lesson ${selector}`);
    const forms = {
      card: '.card',
      one: 'button.choice',
      pick: '.chips',
      all: 'label.choice',
      type: '.input',
    };
    return {
      title: node.textContent,
      note: has('.badge')?.textContent,
      form: Object.keys(forms).find((name) => has(forms[name])) ?? 'say',
    };
  });
  await inspect(page);

  if (form === 'card') {
    await button(page, 'Got it').click();
  } else if (form === 'say') {
    await button(page, 'Compare').click();
    await button(page, 'I had it').click();
  } else {
    const answer = reply(title);
    if (answer === undefined) await button(page, 'I’m not sure').click();
    else if (form === 'one') await button(page, answer).click();
    else if (form === 'type') await page.getByRole('textbox').pressSequentially(`${answer}\n`);
    else {
      for (const name of answer) await page.getByRole('checkbox', { name }).check();
      await button(page, 'Check').click();
    }
    await expect(
      page.getByText(answer === undefined ? 'Not this time.' : 'That’s right.'),
    ).toBeVisible();
    await inspect(page);
    await button(page, 'Continue').click();
  }
  await page.waitForFunction((node) => !node.isConnected, heading);
  return { title, note, form };
}

/** To the end of the round. */
export async function takeRound(page, reply, inspect, limit = Infinity) {
  const steps = [];
  await page.locator('#step-heading').waitFor();
  while (steps.length < limit && (await page.locator('#step-heading').count()) > 0)
    steps.push(await takeStep(page, reply, inspect));
  return steps;
}

/** Every round, and past the news of any stage that is reached. */
export async function takeLesson(page, reply, inspect, limit = Infinity) {
  const steps = [];
  do {
    steps.push(...(await takeRound(page, reply, inspect, limit - steps.length)));
    if (await page.locator('.milestone.grand').isVisible()) await button(page, 'Continue').click();
    if (!(await button(page, 'Next round').isVisible())) break;
    await button(page, 'Next round').click();
  } while (steps.length < limit);
  return steps;
}

/** A server who has read a menu whose items have only prices and what they contain. */
export const knowing = (items) => (prompt) => {
  const item = items.find(({ name }) => prompt.includes(name));
  const isIn = (allergen) => allergen.replace(' ', '_') in item.allergens;
  if (prompt.startsWith('Where on the menu')) return item.section;
  if (prompt.includes('cost')) return String(item.price);
  if (prompt.startsWith('Which allergens')) return Object.keys(item.allergens);
  const [, ...guests] = /One is allergic to (.+), the other to (.+)\. /.exec(prompt) ?? [];
  const advice = guests.map((one) => `${one}: ${isIn(one) ? 'not safe' : 'ask the kitchen'}.`);
  if (advice.length > 0) return new RegExp(advice.join('\\s+'), 'i');
  return isIn(/allergic to (.+) asks/.exec(prompt)[1]) ? /^It contains/ : /ask the kitchen/;
};
