import { expect, expectAccessible, test } from '../support/browser.ts';
import { waitForMail } from '../support/inbox.ts';
import { takeLesson } from '../support/lesson.ts';
import { restaurantIn, zoneAtNoon } from '../support/reminders.ts';
import { accountsOn, button, field, heading, link, openAs } from '../support/trainer.ts';

test('staff choose a reminder, and a manager sets its hours and nudges', async ({
  page,
  openPage,
  local,
}) => {
  const bistro = await restaurantIn(accountsOn(local), zoneAtNoon());
  const [ana, ben, cy] = await Promise.all(
    ['Ana', 'Ben', 'Cy'].map((firstName) =>
      bistro.hire('employee', { firstName, lastName: 'Paz' }),
    ),
  );
  await bistro.choose(cy, '12:00', []);

  // The end of a lesson asks once, and suggests the hour at which they studied.
  await openAs(page, ana, '/app/learn/lesson');
  await takeLesson(page);
  await expect(heading(page, 'Want a reminder for the next one?')).toBeVisible();
  await expect(button(page, 'Remind me')).toBeInViewport({ ratio: 1 });
  await page.getByText(/^Every day · (12|1):\d\d\sPM/).click();
  await expectAccessible(page);
  for (const day of ['Mon', 'Tue', 'Wed', 'Thu']) await field(page, day).uncheck();
  await field(page, 'Time of day').selectOption('23:00');
  await expect(page.getByText(/quiet hours, so yours will come at 9:45\sPM/)).toBeVisible();
  await button(page, 'Remind me').click();
  await expect(heading(page, /Your reminder: Fri, Sat and Sun, 9:45\sPM/)).toBeFocused();
  const asked = page.waitForResponse(/my_reminders/);
  await page.reload();
  await asked;
  await expect(heading(page, 'That’s today’s lesson')).toBeVisible();
  await expect(heading(page, /reminder/)).toHaveCount(0);

  const office = await openPage();
  await openAs(office, bistro.director, '/app/progress/reminders');
  await field(office, 'Only in set hours').check();
  await field(office, 'Set hours from').selectOption('23:00');
  await field(office, 'Set hours until').selectOption('02:00');
  await expect(office.getByText('These hours leave no time for a reminder.')).toBeVisible();
  await field(office, 'Set hours from').selectOption('15:00');
  await field(office, 'Set hours until').selectOption('17:00');
  await button(office, 'Save').click();
  const row = (name) => office.getByRole('listitem').filter({ hasText: name });
  await expect(row('Ana Paz')).toContainText(/Fri, Sat, Sun · 4:45\sPM/);
  await expect(row('Ben Paz')).toContainText('Has not chosen');
  await expectAccessible(office);

  await page.goto('/app/account');
  await expect(page.getByText(/only in set hours .* come at 4:45\sPM instead/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'No reminders or nudges').click();
  await expect(
    page.getByText('You get no reminders, and a manager cannot nudge you.'),
  ).toBeVisible();

  await office.goto('/app/progress/team');
  await expect(
    office.getByText(/No nudge outside the set hours. Try again 3:00\sPM/),
  ).toBeVisible();
  await expect(office.getByText('No nudge: they chose no reminders.')).toBeVisible();
  await bistro.setHours({ reminders_from: null, reminders_until: null });
  await office.reload();
  await expect(button(office, /^Nudge/)).toHaveCount(1);
  await expectAccessible(office);
  await button(office, /^Nudge.*Ben Paz/).click();
  await expect(office.getByText('A nudge is on its way by email.')).toBeFocused();
  await waitForMail(local, ben.email, /Director/);
  await link(office, 'Ben Paz').click();
  await expect(office.getByText('Already nudged today.')).toBeVisible();
});
