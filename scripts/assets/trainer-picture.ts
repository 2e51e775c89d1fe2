import type { Browser, Page } from 'playwright';
import type { LocalInfo } from '../local/stack.ts';
import { saveWebp } from './recorder.ts';
import { openSampleLesson, playSampleLesson } from './sample-lesson.ts';
import { manageSampleRestaurant } from './sample-restaurant.ts';

const PHONE = { width: 390, height: 758 };

/** A build machine's own sans may be far wider than any phone's. */
const PHONE_TYPE = `:root { --sans: Roboto, 'Helvetica Neue', Arial, sans-serif; }`;

const STYLES = `
  body { background: var(--paper-deep); }
  .phones { display: flex; gap: 56px; width: max-content; padding: 52px 72px 64px; }
  .phones figure { margin: 0; }
  .phones figcaption { margin-bottom: 24px; font: 30px/1.2 var(--serif); text-align: center; }
  .phones img { display: block; box-sizing: content-box; width: ${PHONE.width}px; border: 7px solid var(--ink); border-radius: 30px; }`;

/** The README's picture: three screens of the running trainer, side by side. */
export async function captureTrainer(browser: Browser, local: LocalInfo): Promise<void> {
  const phone = await browser.newPage({ viewport: PHONE, deviceScaleFactor: 2, hasTouch: true });
  const question = await lessonQuestion(phone, local.siteUrl);
  await manageSampleRestaurant(phone, local);
  await phone.addStyleTag({ content: PHONE_TYPE });
  const screens = {
    'A lesson from your menu': question,
    'A guest’s allergy, looked up': await allergenLookup(phone),
    'The manager’s pre-shift': await preShift(phone),
  };

  const figures = Object.entries(screens).map(
    ([caption, screen]) =>
      `<figure><figcaption>${caption}</figcaption><img src="data:image/png;base64,${screen.toString('base64')}"></figure>`,
  );
  // On the home page, for its colours and type.
  const page = await browser.newPage({ deviceScaleFactor: 1.25 });
  await page.goto(local.siteUrl, { waitUntil: 'networkidle' });
  await page.addStyleTag({ content: STYLES });
  await page.evaluate(
    (html) => void (document.body.innerHTML = html),
    `<div class="phones">${figures.join('')}</div>`,
  );
  saveWebp(await page.locator('.phones').screenshot(), 'docs/trainer.webp', 85);
}

const screenshot = (phone: Page) => phone.screenshot({ animations: 'disabled' });

/** The guest with an allergy, which is the last that is played. */
async function lessonQuestion(phone: Page, siteUrl: string): Promise<Buffer> {
  const questions: Buffer[] = [];
  await openSampleLesson(phone, siteUrl);
  await phone.addStyleTag({ content: PHONE_TYPE });
  await playSampleLesson(phone, async (moment) => {
    await phone.mouse.move(0, 0);
    if (moment === 'question') questions.push(await screenshot(phone));
  });
  const last = questions.at(-1);
  if (!last) throw new Error('The sample lesson asked nothing.');
  return last;
}

async function allergenLookup(phone: Page): Promise<Buffer> {
  await phone.getByText('A guest has an allergy').click();
  await phone.getByLabel('Milk').check();
  await phone.getByRole('button', { name: 'Show results' }).click();
  await phone.getByRole('region', { name: 'Confirmed free' }).waitFor();
  return screenshot(phone);
}

async function preShift(phone: Page): Promise<Buffer> {
  await phone.getByRole('link', { name: 'Progress' }).click();
  await phone.getByRole('link', { name: 'Pre-shift' }).click();
  await phone.getByRole('heading', { name: 'Ask the team' }).waitFor();
  return screenshot(phone);
}
