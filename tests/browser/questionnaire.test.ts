import { fillAssessment, submitButton, uniqueEmail } from '../support/assessment.ts';
import { blockStorage, expect, expectAccessible, holdScripts, test } from '../support/browser.ts';
import { serverClient } from '../support/supabase.ts';

const FAILURE = "We couldn't save your assessment. Please try again.";
const timesAYear = (page) => page.getByLabel(/How many times a year/);
const draftOf = (page) =>
  page.evaluate(() => JSON.parse(sessionStorage.getItem('assessmentDraft')));

async function open(page) {
  await page.goto('/assessment');
  await expect(submitButton(page)).toBeEnabled();
}

test('a failed submit moves focus to a summary that links to each fault', async ({ page }) => {
  await open(page);
  await expectAccessible(page);
  await submitButton(page).click();

  const summary = page.getByRole('group', { name: '28 things need your attention' });
  await expect(summary).toBeFocused();
  await expect(summary.getByRole('link')).toHaveCount(28);
  await expect(page.getByLabel('Restaurant name')).toHaveAccessibleDescription(
    'Restaurant name is required',
  );
  await expectAccessible(page);

  await summary.getByRole('link', { name: 'Question 18: This field is required' }).click();
  await expect(timesAYear(page)).toBeFocused();
  await expect(page.getByText('How many times a year')).toBeInViewport();
  await page.keyboard.insertText('53');
  await expect(timesAYear(page)).toHaveAccessibleDescription(/Must be <= 52/);
  await page.keyboard.press('Backspace');
  await expect(page.getByRole('group', { name: '27 things need' })).toBeAttached();
  await expect(timesAYear(page)).toBeFocused();
});

test('zero is an answer that the draft restores and the server scores; blank is not', async ({
  page,
}) => {
  await open(page);
  await fillAssessment(page, { answers: { q18a: 0 } });
  await page.reload();
  await expect(timesAYear(page)).toHaveValue('0');
  await expect(page.getByText('24 of 24')).toBeInViewport();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await timesAYear(page).fill('');
  await expect(page.getByText('23 of 24')).toBeInViewport();
  await submitButton(page).click();
  await expect(timesAYear(page)).toHaveAccessibleDescription(/This field is required/);

  await timesAYear(page).fill('0');
  await submitButton(page).click();
  await expect(page.getByRole('img', { name: /^Menu Updates: 61 out of 100/ })).toBeVisible();
  expect(await draftOf(page)).toBeNull();
});

test('None clears the other picks, and any other pick clears None', async ({ page }) => {
  await open(page);
  for (const name of ['Dessert', 'An appetizer', 'None'])
    await page.getByRole('checkbox', { name, exact: true }).check();
  expect((await draftOf(page)).answers.q14).toEqual(['none']);
  await page.getByRole('checkbox', { name: 'Dessert' }).check();
  expect((await draftOf(page)).answers.q14).toEqual(['dessert']);
});

test('Clear Draft wipes the answers, details, boxes and errors, and can be undone', async ({
  page,
}) => {
  await open(page);
  await fillAssessment(page, { restaurant: { email: 'nope' } });
  await page.getByLabel(/^Send me/).check();
  await submitButton(page).click();
  await expect(page.getByLabel('Email', { exact: true })).toHaveAccessibleDescription(
    'Enter a valid email',
  );

  await page.getByRole('button', { name: 'Clear Draft' }).click();
  await expect(page.locator('input:checked, .field-error')).toHaveCount(0);
  await expect(page.getByLabel('Restaurant name')).toHaveValue('');
  expect(await draftOf(page)).toBeNull();

  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('24 of 24')).toBeVisible();
});

test('a save whose answer was lost is retried, even after a reload, with no duplicate', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await open(page);
  const { email } = await fillAssessment(page);
  const { promise: seen, resolve: release } = Promise.withResolvers();
  const loseAnswer = async (route) => {
    await Promise.all([route.fetch(), seen]);
    await route.abort();
  };
  await page.route('**/api/submitAssessment', loseAnswer, { times: 1 });

  await submitButton(page).click();
  await expect(page.getByRole('button', { name: 'Submitting...' })).toBeVisible();
  release();
  await expect(page.getByRole('alert')).toHaveText(FAILURE);
  await expectAccessible(page);

  await page.reload();
  await submitButton(page).click();
  await expect(page.getByText('Overall score')).toBeVisible();
  const { data } = await serverClient(local).from('assessments').select('id').eq('email', email);
  expect(data).toHaveLength(1);
});

test('an edit makes a new submission', async ({ page }) => {
  await open(page);
  await page.getByLabel('Restaurant name').fill('One');
  const first = (await draftOf(page)).submissionId;
  await page.getByLabel('Restaurant name').fill('Two');
  expect((await draftOf(page)).submissionId).not.toBe(first);
});

test('nothing typed before the scripts arrive is lost, or put in the address', async ({ page }) => {
  await open(page);
  await page.getByLabel('Restaurant name').fill('From the draft');
  await page.getByLabel('Location').fill('Also from the draft');

  const release = await holdScripts(page);
  await page.reload({ waitUntil: 'commit' });
  await page.getByLabel('Restaurant name').fill('Typed early');
  await page.locator('[name=q1][value="2"]').check();
  await page.getByLabel('Restaurant name').press('Enter');
  release();

  await expect(page.getByText('1 of 24')).toBeVisible();
  await expect(page).toHaveURL('/assessment');
  await expect(page.getByLabel('Restaurant name')).toHaveValue('Typed early');
  expect(await draftOf(page)).toMatchObject({
    answers: { q1: '2' },
    restaurant: { name: 'Typed early', location: 'Also from the draft' },
  });
});

test('it can be completed by keyboard alone', async ({ page }) => {
  await open(page);
  const focused = () =>
    page.evaluate(() => ({ name: document.activeElement.name, type: document.activeElement.type }));
  const typed = { name: 'Keys', contactName: 'Owner', email: uniqueEmail(), q8: '5', q18a: '6' };

  for (let presses = 0; presses < 80 && (await focused()).type !== 'submit'; presses++) {
    await page.keyboard.press('Tab');
    const { name, type } = await focused();
    if (type === 'radio' || type === 'checkbox') await page.keyboard.press('Space');
    else if (typed[name]) await page.keyboard.type(typed[name]);
  }
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Keys' })).toBeVisible();
});

test('it works with storage blocked', async ({ page }) => {
  await blockStorage(page);
  await open(page);
  await fillAssessment(page);
  await submitButton(page).click();
  await expect(page.getByRole('heading', { name: 'Test Kitchen' })).toBeVisible();
});

test.for([
  '{broken',
  'null',
  '[1]',
  '{"answers":{"q1":{},"q14":7,"q2":"nope"},"restaurant":5,"consent":"no"}',
])('a draft of %s is ignored', async (rubbish, { page }) => {
  await page.addInitScript((value) => sessionStorage.setItem('assessmentDraft', value), rubbish);
  await open(page);
  await expect(page.getByText('0 of 24')).toBeVisible();
  await expect(page.locator('input:checked')).toHaveCount(0);
});
