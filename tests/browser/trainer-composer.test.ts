import { bigRestaurant } from '../support/big-restaurant.ts';
import { briefingOf, middayZone } from '../support/briefing.ts';
import { expect, expectAccessible, PHONE, test } from '../support/browser.ts';
import { dish, newCompany } from '../support/company.ts';
import { plainPicture } from '../support/pictures.ts';
import {
  accountsOn,
  button,
  downloaded,
  field,
  heading,
  link,
  OFFLINE_ERRORS,
  openAs,
} from '../support/trainer.ts';

const namesOf = (items) => items.map(({ name }) => name);

const buttonFor = (page, action, name) => button(page, new RegExp(`^${action} ?: ${name}$`));

test('a manager writes tonight’s briefing beside a colleague, and sees who has read it', async ({
  page,
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/, ...OFFLINE_ERRORS);
  const company = await newCompany(accountsOn(local), { timeZone: middayZone() });
  await company.addMenu(bigRestaurant);
  const ana = await company.hire('employee', { firstName: 'Ana', lastName: 'Ruiz' });
  const colleague = briefingOf(company, await company.hire('manager', { firstName: 'Bo' }));
  const floor = await openPage();
  await floor.clock.install();
  await openAs(floor, ana, '/app/menu');
  await expect(floor.getByText('Dish 12', { exact: true })).toBeVisible();
  await page.clock.install();
  await openAs(page, company.director, '/app/manage/tonight');
  await expect(page.getByText('There is nothing to read yet.')).toBeVisible();

  // A special, whose photo fails to go the first time.
  await link(page, 'Add a special').click();
  await button(page, 'Post the special').click();
  await expect(field(page, 'Name')).toHaveAttribute('aria-invalid', 'true');
  const photo = { name: 'crab.jpg', mimeType: 'image/jpeg', buffer: await plainPicture('red') };
  await field(page, 'Choose a photo').setInputFiles(photo);
  await expect(page.getByAltText('The chosen photo')).toBeVisible();
  await field(page, 'Name').fill('Soft-shell crab');
  await field(page, 'Price (optional)').fill('$31');
  await button(page, 'Mark as contained').click();
  await button(page, /^Confirm the other \d+ as free/).click();
  await expectAccessible(page);
  await page.route('**/rpc/new_photo_path', (route) => route.abort(), { times: 1 });
  await button(page, 'Post the special').click();
  await expect(page.getByRole('alert')).toContainText('is posted, but its photo is not');
  await button(page, 'Try again').click();
  await expect(heading(page, 'Tonight')).toBeVisible();

  await field(page, 'Find what is short').fill('dish 12');
  await buttonFor(page, 'Sold out', 'Dish 12').click();
  await expect(field(page, 'Find what is short')).toBeFocused();
  await page.keyboard.type('wine 7');
  await buttonFor(page, 'Running low', 'Wine 7').click();
  await page.getByLabel(/^Keep after tonight ?: Wine 7/).check();
  await buttonFor(page, 'Push this', 'Soft-shell crab').click();
  await expect(buttonFor(page, 'Clear', 'Soft-shell crab')).toBeVisible();

  await field(page, 'Note for the team').fill('Patio <b>shut</b>');
  await colleague.send('save_briefing_note', { note: 'Party of 14', was: '' });
  await page.clock.runFor(15_000);
  await expect(page.getByRole('alert')).toContainText('Party of 14');
  await button(page, 'Save both').click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();

  const tonight = await colleague.read(ana);
  expect(tonight).toMatchObject({
    note: 'Party of 14\nPatio <b>shut</b>',
    pushed: { name: 'Soft-shell crab', price: 31, photo: expect.any(String) },
    specials: [{ allergens: { crustaceans: 'contains', peanuts: 'free' } }],
  });
  expect([tonight.soldOut, tonight.runningLow].map(namesOf)).toEqual([['Dish 12'], ['Wine 7']]);

  // An open phone asks again with time to spare for the answer.
  const asked = floor.waitForRequest('**/rpc/workspace');
  await floor.clock.runFor(45_000);
  await asked;
  const entry = (name) =>
    floor.locator('.entry').filter({ has: floor.getByText(name, { exact: true }) });
  await expect(entry('Soft-shell crab')).toContainText('Special');
  await expect(entry('Dish 12')).toContainText('Sold out');
  await expect(entry('Wine 7')).toContainText('Running low');

  // Past 4 a.m., with no connection to be told so.
  await floor.context().setOffline(true);
  await floor.clock.fastForward('18:00:00');
  await expect(entry('Soft-shell crab')).toHaveCount(0);
  await expect(entry('Dish 12')).not.toContainText('Sold out');
  await expect(entry('Wine 7')).toContainText('Running low');

  const { day, revision } = tonight;
  const reading = { day, revision, asked_count: 3, right_count: 2 };
  await briefingOf(company, ana).send('mark_briefing_read', reading);
  await page.clock.runFor(15_000);
  const listOf = (name) => page.getByRole('list', { name });
  await expect(listOf('Has read it')).toContainText(/Ana Ruiz.*2 of 3 right/);
  await expect(listOf('Not read yet')).toContainText('Bo');

  // It comes back in one tap, and is free of nothing until the manager says so again.
  await buttonFor(page, 'Take off', 'Soft-shell crab').click();
  await expect(listOf('Read an earlier version')).toContainText('Ana Ruiz');
  await buttonFor(page, 'Bring back', 'Soft-shell crab').click();
  await expect(page.getByText('Is it made the same way today?')).toBeVisible();
  expect((await colleague.read()).specials[0].allergens).toEqual({ crustaceans: 'contains' });
  await expectAccessible(page);
  await buttonFor(page, 'It is the same: confirm', 'Soft-shell crab').click();
  await expect(page.getByText('Is it made the same way today?')).toBeHidden();
  expect((await colleague.read()).specials[0].allergens).toEqual(tonight.specials[0].allergens);

  await buttonFor(page, 'Take off', 'Soft-shell crab').click();
  await expect(buttonFor(page, 'Bring back', 'Soft-shell crab')).toBeVisible();
  await expect(page.getByText('All past specials')).toBeHidden();
  await link(page, 'Settings').click();
  expect(await downloaded(page, 'Export the photos')).toContain('specials/Soft-shell crab.jpg');
});

/** With a keyboard's worth of the screen gone, the bar is one row and clear of the field. */
async function expectRoomToType(page, name, text) {
  await page.setViewportSize({ ...PHONE, height: 500 });
  const typedIn = page.locator(`#field-${name}`);
  await typedIn.click();
  await page.keyboard.type(text);
  await expect(page.locator('.save-bar')).toContainText(/Saving withdraws \d+ confirmation/);
  const [box, bar] = [await typedIn.boundingBox(), await page.locator('.save-bar').boundingBox()];
  expect(bar.height).toBeLessThan(80);
  expect(box.y + box.height).toBeLessThanOrEqual(bar.y);
  await page.setViewportSize(PHONE);
}

test('on a phone, the editors leave room to type and a note outlasts leaving it', async ({
  openPage,
  local,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/, ...OFFLINE_ERRORS);
  const company = await newCompany(accountsOn(local), { timeZone: middayZone() });
  const page = await openPage({ viewport: PHONE });
  await openAs(page, company.director, '/app/manage');
  await expect(heading(page, 'Menus')).toBeVisible();
  const menu = await company.addMenu([dish({ name: 'Branzino', allergens: { soy: 'free' } })]);
  await page.reload();
  await expect(link(page, /1 item/)).toBeVisible();
  await link(page, 'Manage').click();

  await link(page, 'Add a special').click();
  await field(page, 'Name').fill('branzino');
  await expect(page.getByText('Branzino is on the menu already.')).toBeVisible();
  await field(page, 'Name').fill('Branzino');
  await field(page, 'Price (optional)').fill('MP');
  await button(page, /^Confirm the other \d+ as free/).click();
  await button(page, 'Post the special').click();
  await field(page, 'Find what is short').fill('branz');
  await buttonFor(page, 'Sold out', 'Branzino \\(special\\)').click();
  await link(page, /^Branzino Sold out/).click();
  await expectRoomToType(page, 'description', 'soy glaze, hollandaise');
  await button(page, 'Save').click();

  const note = field(page, 'Note for the team');
  const savedNote = async () => (await briefingOf(company).read()).note;
  await note.fill('Patio shut');
  await field(page, 'Find what is short').click();
  await expect.poll(savedNote).toBe('Patio shut');

  // Only a note that could not be saved asks before it is left.
  const asked = [];
  page.on('dialog', (dialog) => {
    asked.push(dialog.message());
    void dialog.dismiss();
  });
  await page.route('**/rpc/save_briefing_note', (route) => route.abort(), { times: 1 });
  await note.fill('Patio open');
  await link(page, 'Menus').click();
  await expect.poll(() => asked).toEqual([expect.stringContaining('not saved')]);
  await expect(note).toHaveValue('Patio open');
  await note.fill('Patio open at 6');
  await link(page, 'Menus').click();
  await expect(heading(page, 'Menus')).toBeVisible();
  expect([await savedNote(), asked.length]).toEqual(['Patio open at 6', 1]);

  await page.goto(`/app/manage/menus/${menu}/items/${(await company.item('Branzino')).id}`);
  await expectRoomToType(page, 'ingredients', 'soy glaze, hollandaise');
});
