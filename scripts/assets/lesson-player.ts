import type { Locator } from 'playwright';

const MOST_PRESSES = 60;

/** Passes over cards, questions and rounds until this is on the screen. */
export async function skipTo(wanted: Locator): Promise<void> {
  const page = wanted.page();
  const onward = /^(Got it|I’m not sure|Compare|I had it|Continue|Another round|Next round)$/;
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const button = await page.getByRole('button', { name: onward }).elementHandle();
    if (await wanted.isVisible()) return;
    await button?.click();
    await button?.waitForElementState('hidden');
  }
  throw new Error(`The lesson never showed ${String(wanted)}.`);
}
