import type { Browser, Page } from 'playwright';
import { answerFormat, type Question } from '../../src/domain/assessment/question.ts';
import { questions } from '../../src/domain/assessment/questionnaire.ts';
import { Recorder } from './recorder.ts';
import { openSampleLesson, playSampleLesson } from './sample-lesson.ts';

const QUESTIONS_ON_FILM = 3;

/** The sample lesson's steps that are filmed, by number. */
const LESSON_CAPTIONS = new Map([
  [0, 'A lesson is made from your own menu. A card introduces each fact.'],
  [2, 'Then it asks, and answers at once. Nobody writes a question.'],
  [7, 'Questions come the way a guest would ask them.'],
  [8, 'When an allergen is not confirmed, the right answer is to ask the kitchen.'],
]);

export async function recordIntroVideo(browser: Browser, siteUrl: string): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1024, height: 640 } });
  const film = new Recorder(page);
  for (const scene of [filmLesson, filmAllergyFilter, filmAssessment])
    await scene(film, page, siteUrl);
  film.save('public/video/intro');
}

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

async function filmLesson(film: Recorder, page: Page, siteUrl: string): Promise<void> {
  await openSampleLesson(page, siteUrl);
  await playSampleLesson(page, async (moment, step) => {
    const caption = LESSON_CAPTIONS.get(step);
    if (!caption) return;
    if (moment !== 'feedback') film.caption(caption);
    if (moment === 'question' && step === 7) await film.savePoster('public/video/intro.webp');
    await film.hold({ card: 4, question: 3, feedback: 2.5 }[moment]);
  });
}

async function filmAllergyFilter(film: Recorder, page: Page, siteUrl: string): Promise<void> {
  await page.goto(`${siteUrl}/app/sample`, { waitUntil: 'networkidle' });
  film.caption('On the floor, staff check the same menu for a guest’s allergy.');
  await film.hold(2);
  const filter = page.getByText('A guest has an allergy');
  await filter.click();
  await film.scrollTo(filter);
  await film.hold(1);
  await page.getByLabel('Milk').check();
  await film.hold(1.5);
  await page.getByRole('button', { name: 'Show results' }).click();

  film.caption('Only what a manager has confirmed is shown as free.');
  await film.hold(3);
  film.caption('The rest can be made without, needs the kitchen’s word, or is not for this guest.');
  await film.scrollTo(page.getByRole('region', { name: 'Can be made without' }));
  await film.hold(4.5);
}

async function filmAssessment(film: Recorder, page: Page, siteUrl: string): Promise<void> {
  await page.goto(`${siteUrl}/assessment`, { waitUntil: 'networkidle' });
  film.caption('To see where your team stands today, take the free assessment.');
  await film.hold(3.5);
  await page.getByLabel('Restaurant name').fill('Sample Restaurant');
  await page.getByLabel('Contact name').fill('The owner');
  await page.getByLabel('Email', { exact: true }).fill('owner@example.com');

  film.caption(`Answer ${questions.length} questions about your team. A best guess is fine.`);
  await film.scrollTo(heading(page, 'Menu Fluency'));
  for (const [index, question] of questions.entries()) {
    await answer(page, question);
    if (index < QUESTIONS_ON_FILM) await film.hold(1.1);
  }
  await page.getByLabel(/^I agree/).check();
  await page.getByRole('button', { name: 'Submit Assessment' }).click();
  await page.getByText('Overall score').waitFor();

  film.caption('See your score, and an estimate of where training could take it.');
  await film.hold(4);
  // The film ends above the lasting link, which has a local address.
  film.caption('Get up to three steps you can take tomorrow.');
  await film.scrollTo(heading(page, 'Next steps'), 50);
  await film.hold(4);
}

async function answer(page: Page, question: Question): Promise<void> {
  const field = `[name="${question.id}"]`;
  if (answerFormat(question).kind === 'number')
    return page.locator(field).fill(String(question.sample));
  for (const pick of [question.sample].flat())
    await page.locator(`${field}[value="${pick}"]`).check();
}
