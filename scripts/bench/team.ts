import { launchChromium } from '../chromium.ts';
import { median, medians, ratio, type Bench } from './measure.ts';
import { restaurantOf } from './restaurant.ts';

const ROUNDS = 10;
const STEPS = 40;

export const benchTeam: Bench = async (context) => {
  const [large, small] = [
    await restaurantOf(context, { items: 50, staff: 200, days: 10 }),
    await restaurantOf(context, { items: 50, staff: 20, days: 10 }),
  ];
  return [
    ratio(
      'The manager’s view of 200 staff, against 20',
      await medians(ROUNDS, large.timeView, small.timeView),
      12,
    ),
  ];
};

/** From a tap to the next screen of a lesson, while no request is ever answered. */
export const benchNextQuestion: Bench = async (context) => {
  const { startLesson } = await restaurantOf(context, { items: 500, staff: 0, days: 0 });
  await using browser = await launchChromium();
  const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await startLesson(page);
  await page.route('**', () => undefined);

  const times: number[] = [];
  while (times.length < STEPS) {
    const wayOn = page.getByRole('button', {
      name: /^(Got it|I’m not sure|Continue|Compare|I had it|Next round)$/,
    });
    times.push(
      await wayOn.evaluate(async (button: HTMLElement) => {
        const start = performance.now();
        button.click();
        while (button.isConnected) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }),
    );
  }
  const slowest = Math.max(...times);
  const figure = `${median(times).toFixed(0)} ms, and ${slowest.toFixed(0)} ms at the slowest`;
  return [
    {
      measure: 'The next step of a 500-item lesson, with the network stalled',
      figure,
      met: slowest < 1000,
    },
  ];
};
