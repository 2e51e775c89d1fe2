import type { Page } from 'playwright';

/** Questions are drawn at random. A fixed sequence gives the same ones on every run. */
export async function openSampleLesson(page: Page, siteUrl: string): Promise<void> {
  await page.addInitScript(() => {
    let state = 7;
    Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  });
  await page.goto(`${siteUrl}/app/sample/lesson`, { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: 'Got it' }).waitFor();
}

type Moment = 'card' | 'question' | 'feedback';

/**
 * Answers rightly as far as the guest with an allergy, and stops on that feedback. `pause` is told
 * of each screen, with the number of its step.
 */
export async function playSampleLesson(
  page: Page,
  pause?: (moment: Moment, step: number) => Promise<void>,
): Promise<void> {
  const press = (name: string | RegExp) => page.getByRole('button', { name }).click();
  const card = undefined;
  const answers = [
    card,
    card,
    async () => {
      const prompt = await page.locator('#step-heading').innerText();
      const guests = /to (.+), the other to (.+)\. /.exec(prompt)?.slice(1) ?? [];
      const advice = guests.map(
        (one) => `${one}: ${one === 'sesame' ? 'not safe' : 'confirmed free'}.`,
      );
      if (guests.length > 0) return press(new RegExp(advice.join('\\s+'), 'i'));
      await press(
        /allergic to (?!sesame)/.test(prompt) ? /confirmed free/ : /^Sesame$|^It contains/,
      );
    },
    card,
    async () => {
      await page.getByRole('textbox').fill('chardonnay');
      await press('Check');
    },
    async () => {
      const listed = page.getByRole('checkbox', { name: /^(orange|chili|sesame oil|radish)$/ });
      for (const box of await listed.all()) await box.check();
      await press('Check');
    },
    card,
    () => press('Chablis'),
    () => press(/ask the kitchen/),
  ];

  for (const [step, answer] of answers.entries()) {
    if (step > 0) await press(/^(Got it|Continue)$/);
    await pause?.(answer ? 'question' : 'card', step);
    if (!answer) continue;
    await answer();
    await page.getByText('That’s right.').waitFor();
    await pause?.('feedback', step);
  }
}
