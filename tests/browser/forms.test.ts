import { expect, expectAccessible, holdScripts, test } from '../support/browser.ts';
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
