import { expect } from './browser.ts';
import { button } from './trainer.ts';

/**
 * Takes the card or question on the screen. `reply` gets the prompt, and answers with what to type or
 * choose, or with nothing for "I'm not sure". `inspect` is called before and after an answer.
 */
export async function takeStep(page, reply = () => undefined, inspect = () => undefined) {
  const heading = await page.locator('#step-heading').elementHandle();
  const { title, note, form } = await heading.evaluate((node) => {
    const has = (selector) => document.querySelector(`.lesson ${selector}`);
    const forms = { card: '.panel', one: 'button.choice', all: 'label.choice', type: '.input' };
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
    else await page.getByRole('textbox').pressSequentially(`${answer}\n`);
    await expect(
      page.getByText(answer === undefined ? 'Not this time.' : 'That’s right.'),
    ).toBeVisible();
    await inspect(page);
    await button(page, 'Continue').click();
  }
  await page.waitForFunction((node) => !node.isConnected, heading);
  return { title, note, form };
}

export async function takeLesson(page, reply, inspect, limit = Infinity) {
  const steps = [];
  await page.locator('#step-heading').waitFor();
  while (steps.length < limit && (await page.locator('#step-heading').count()) > 0)
    steps.push(await takeStep(page, reply, inspect));
  return steps;
}
