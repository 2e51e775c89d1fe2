import { expect, expectAccessible, holdScripts, hydrated, test } from '../support/browser.ts';
import { fillAssessment, submitButton } from '../support/assessment.ts';
import { contactMessage, signUp } from '../support/forms.ts';
import { waitForMail } from '../support/inbox.ts';

async function fillSignUp(form) {
  const { role, state, ...texts } = signUp();
  for (const [name, value] of Object.entries(texts))
    await form.locator(`[name=${name}]`).fill(value);
  await form.getByLabel('State').selectOption(state);
  await form.getByLabel(role).check();
  return texts;
}

test('the Early Adopter page keeps its text through a failure, then thanks and clears', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  await page.goto('/earlyadopter');
  const submit = page.getByRole('button', { name: 'Sign Up' });
  await submit.click();
  await expect(page.getByRole('group', { name: '7 things need your attention' })).toBeFocused();
  await expect(page.getByLabel('State').locator('option')).toHaveCount(52);
  await expectAccessible(page);

  const { email } = await fillSignUp(page);
  await page.route('**/api/earlyAdopter', (route) => route.abort(), { times: 1 });
  await submit.click();
  await expect(page.getByRole('alert')).toHaveText(
    "We couldn't save your sign-up. Please try again.",
  );
  await expect(page.getByRole('dialog')).toBeHidden();

  await submit.click();
  await expect(page.getByRole('dialog')).toContainText(
    'coupon for 3 free months on day one of our',
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(submit).toBeFocused();
  await expect(page.getByLabel('Full name')).toHaveValue('');
  await waitForMail(local, email, /Early Adopter/);
});

test('the home page’s modal loads on first use, survives closing, and closes on success', async ({
  page,
  local,
}) => {
  await page.goto('/');
  const opener = page.getByRole('link', { name: 'Reserve 3 free months' });
  const modal = page.getByRole('dialog', { name: 'Join as an Early Adopter' });
  await opener.click();
  await modal.getByRole('button', { name: 'Sign Up' }).click();
  await expect(modal.getByLabel('City')).toHaveAccessibleDescription('Please enter a city.');
  await expectAccessible(page);

  const { email } = await fillSignUp(modal);
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
  await opener.click();
  await modal.getByRole('button', { name: 'Sign Up' }).click();

  await expect(modal).toBeHidden();
  await expect(page.getByRole('status')).toContainText('Thank you for signing up');
  await waitForMail(local, email);
});

test('without scripts, the call to action is a link to the page', async ({ openPage }) => {
  const page = await openPage({ javaScriptEnabled: false });
  await page.goto('/');
  await page.getByRole('link', { name: 'Reserve 3 free months' }).click();
  await expect(page).toHaveURL('/earlyadopter');
});

test('the contact form counts, refuses, fails and completes', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  const release = await holdScripts(page);
  await page.goto('/contact', { waitUntil: 'commit' });
  const message = contactMessage({ subject: `Asked at ${Date.now()}` });
  for (const [name, value] of Object.entries(message))
    await page.locator(`[name=${name}]`).fill(value);
  release();
  await expect(page.getByText('20/500')).toBeVisible();

  const send = page.getByRole('button', { name: 'Send Message' });
  await page.getByLabel('Message').fill('x'.repeat(501));
  await send.click();
  await expect(page.getByLabel('Message')).toHaveAccessibleDescription(
    'Must be at most 500 characters',
  );
  await expectAccessible(page);

  await page.getByLabel('Message').fill(message.message);
  await page.route('**/api/contact', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await send.click();
  await expect(page.getByRole('alert')).toContainText("We couldn't send your message");

  await send.click();
  await expect(page.getByRole('dialog', { name: 'Contact Complete' })).toContainText('2-3 days');
  await expect(page.getByText('0/500', { exact: true })).toBeAttached();
  const mail = await waitForMail(local, 'team@menufluent.test', new RegExp(message.subject));
  expect(mail.text).toContain(message.message);
});

async function openModal(page) {
  await page.goto('/');
  await page.getByRole('link', { name: 'Reserve 3 free months' }).click();
  return page.getByRole('dialog');
}

test('on a small phone the modal’s failure comes into sight, however the form was sent', async ({
  openPage,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  const page = await openPage({ viewport: { width: 360, height: 560 } });
  const modal = await openModal(page);
  await fillSignUp(modal);
  await page.route('**/api/earlyAdopter', (route) => route.abort());
  const submit = modal.getByRole('button', { name: 'Sign Up' });

  for (const send of [() => modal.getByLabel('Full name').press('Enter'), () => submit.click()]) {
    await send();
    await expect(modal.getByRole('alert')).toBeInViewport({ ratio: 0.99 });
    await expect(submit).toBeInViewport({ ratio: 0.99 });
  }
});

test.for(['modal', '/earlyadopter', '/assessment', '/app/sign-up'])(
  'every legal link in the %s form opens beside it',
  async (where, { page }) => {
    if (where === 'modal') await openModal(page);
    else await page.goto(where);
    const email = page.getByLabel('Email', { exact: true });
    await email.fill('half@typed');

    const links = await page
      .locator('form')
      .getByRole('link', { name: /Privacy|Terms/ })
      .all();
    expect(links.length).toBeGreaterThan(0);
    for (const link of links) {
      const [tab] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
      await expect(tab).toHaveURL(/\/(privacy|terms)$/);
      await tab.close();
    }
    await expect(email).toHaveValue('half@typed');
  },
);

test.for(['/earlyadopter', '/contact', '/assessment'])(
  '%s keeps what was typed through the footer’s Privacy link and Back',
  async (path, { page }) => {
    await page.goto(path);
    await hydrated(page);
    const email = page.getByLabel('Email', { exact: true });
    await email.fill('half@typed');
    await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy Policy' }).click();
    await expect(page).toHaveURL('/privacy');
    await page.goBack();
    await hydrated(page);
    await expect(email).toHaveValue('half@typed');
  },
);

test('the consent error is nearer its own box than the marketing box', async ({ page }) => {
  await page.goto('/assessment');
  await fillAssessment(page);
  await page.getByLabel(/^I agree/).uncheck();
  await submitButton(page).click();

  const error = await page.locator('#field-consent-error').boundingBox();
  const consent = await page.getByText(/^I agree/).boundingBox();
  const marketing = await page.getByText(/^Send me occasional/).boundingBox();
  const gap = (upper, lower) => lower.y - upper.y - upper.height;
  expect(gap(error, marketing)).toBeGreaterThan(2 * gap(consent, error));
  await expectAccessible(page);
});
