// Today's app over what a released one left on a phone. Extend it with each change to what a device keeps.
import { DAY_MS, restaurantDay } from '../../src/domain/days.ts';
import { expect, recordServerCalls, test } from '../support/browser.ts';
import { dish, sendAnswers, unsent } from '../support/company.ts';
import { storeAsReleased } from '../support/released-device.ts';
import {
  keptOffline,
  link,
  NO_ADMIN,
  OFFLINE_ERRORS,
  restaurantWith,
  signIn,
  storedOn,
} from '../support/trainer.ts';

test.override({ serviceWorkers: 'allow' });

/** A server with 600 right answers over three days: 3,000 points. */
async function seasoned(local) {
  const company = await restaurantWith(local, [
    dish({ name: 'Chowder', allergens: { milk: 'contains', peanuts: 'free' } }),
  ]);
  const chowder = await company.item('Chowder');
  const answer = (at) => ({
    ...unsent(chowder, company.restaurant, { version: 'cuuuuufuuuuuuuu', at }),
    day: restaurantDay('America/Chicago', at),
  });
  const now = Date.now();
  const log = Array.from({ length: 600 }, (_, n) => answer(now - (1 + (n % 3)) * DAY_MS));
  await sendAnswers(company.server, log);
  return { ...company, answer };
}

async function expectProgress(page, points, streak) {
  await expect(page.getByRole('definition').filter({ hasText: /^[\d,]+( days)?$/ })).toHaveText([
    streak,
    points,
  ]);
  await expect(page.getByText('Ready', { exact: true })).toBeVisible();
}

test('the released app’s storage opens offline, and its unsent answers arrive once', async ({
  page,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(...OFFLINE_ERRORS, NO_ADMIN);
  const { server, answer, ...company } = await seasoned(local);
  // The released app drops this from its copy, and keeps the stamp that covers it.
  await company.edit('Chowder', { bin: '12' });
  await signIn(page, server, '/app/menu');
  await keptOffline(page);
  await page.goto('/about');
  const waiting = [1, 2, 3].map((n) => answer(Date.now() - n));
  await storeAsReleased(page, server, { unsent: waiting });
  // This one was stored, and the reply was lost.
  await sendAnswers(server, waiting.slice(0, 1));

  await page.context().setOffline(true);
  await page.goto('/app/learn');
  await expectProgress(page, '3,015', '4 days');
  await expect(page.getByText('3 answers will be sent')).toBeVisible();
  await link(page, 'Menu').click();
  await page.getByText('Chowder').click();
  await expect(page.getByText('Peanuts').last()).toBeVisible();
  await link(page, 'Learn').click();

  await page.context().setOffline(false);
  await expect.poll(() => storedOn(page)).not.toContain(waiting[1].id);
  expect(await sendAnswers(server, [])).toHaveLength(603);
  await expectProgress(page, '3,015', '4 days');
  await expect(page.getByText(/will be sent|could not be counted/)).toBeHidden();

  await page.context().setOffline(true);
  await page.reload();
  await expectProgress(page, '3,015', '4 days');
  await link(page, 'Menu').click();
  await page.getByText('Chowder').click();
  await expect(page.getByText('Bin12')).toBeVisible();
  await expect(page.getByText('Does not suitVegan')).toBeVisible();
});

test('a new phone takes a state and no log, and the log when the server has other rules', async ({
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const { server } = await seasoned(local);
  const [phone, outdated] = [await openPage(), await openPage({ serviceWorkers: 'block' })];
  await outdated.route('**/api/studyState*', (route) =>
    route.continue({
      url: route
        .request()
        .url()
        .replace(/rules=\d+/, 'rules=0'),
    }),
  );
  const [{ id }] = await sendAnswers(server, []);

  const calls = recordServerCalls(outdated);
  for (const page of [phone, outdated]) {
    await signIn(page, server, '/app/learn');
    await expectProgress(page, '3,000', '3 days');
  }
  expect(await storedOn(phone)).not.toContain(id);
  expect(await storedOn(outdated)).toContain(id);
  expect(calls.filter((path) => path === '/api/studyState')).toHaveLength(1);
});
