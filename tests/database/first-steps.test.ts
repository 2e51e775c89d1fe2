import { expect, test } from 'vitest';
import submit from '../../netlify/functions/submit-assessment.ts';
import { submission, uniqueEmail } from '../support/assessment.ts';
import { useBackend } from '../support/backend.ts';
import { NOT_ALLOWED } from '../support/catalogue.ts';
import { busyCompany, call, dish, newCompany, sendAnswers, unsent } from '../support/company.ts';

const backend = useBackend();

const stepsOf = ({ director }) => call(director, 'first_steps', { days: 30 });
const taken = async (company) =>
  Object.entries(await stepsOf(company)).flatMap(([step, isDone]) => (isDone ? step : []));

test('each step ticks from the company’s own data, and four ticks do not end the list', async () => {
  await busyCompany(backend.newAccount, 'Next door');
  const company = await newCompany(backend.newAccount);
  expect(await stepsOf(company)).toEqual({
    menu: false,
    allergens: false,
    invite: false,
    lesson: false,
  });

  const allergens = { milk: 'removable', eggs: 'contains' };
  const soup = dish({ name: 'Soup', allergens, leaveOut: 'cream', claimedFree: ['soy'] });
  const menu = await company.addMenu([soup]);
  expect(await taken(company)).toEqual(['menu']);

  const server = await company.hire();
  await sendAnswers(server, [unsent(soup, company.restaurant, { outcome: 'shown' })]);
  expect((await taken(company)).sort()).toEqual(['invite', 'menu']);
  await sendAnswers(server, [unsent(soup, company.restaurant)]);
  expect((await taken(company)).sort()).toEqual(['invite', 'lesson', 'menu']);

  const confirmations = [{ id: soup.id, version: 1, allergens: ['soy'] }];
  await call(company.director, 'confirm_free', { menu, confirmations });
  const allTaken = { menu: true, allergens: true, invite: true, lesson: true };
  expect([await stepsOf(company), await stepsOf(company)]).toEqual([allTaken, allTaken]);
  expect((await company.edit('Soup', { ingredients: 'leeks' })).allergens.soy).toBeUndefined();
  expect(await stepsOf(company)).toEqual({ ...allTaken, allergens: false });
  await call(company.director, 'end_first_steps');
  expect(await stepsOf(company)).toBeNull();
});

test('only a new company’s director has the list, and can put it away', async () => {
  const [company, old] = [
    await newCompany(backend.newAccount),
    await newCompany(backend.newAccount),
  ];
  await backend.sql(
    `update companies set created_at = now() - interval '31 days' where id = $1`,
    old.id,
  );
  expect(await stepsOf(old)).toBeNull();

  for (const role of ['employee', 'manager']) {
    const person = await company.hire(role);
    await expect(stepsOf({ director: person })).rejects.toMatchObject({ code: NOT_ALLOWED });
    await expect(call(person, 'end_first_steps')).rejects.toMatchObject({ code: NOT_ALLOWED });
  }
  expect(await taken(company)).toEqual(['invite']);
  await call(company.director, 'end_first_steps');
  expect(await stepsOf(company)).toBeNull();
});

test('the name offered is the sign-up’s, unless there is none or the address has since assessed another', async () => {
  const email = uniqueEmail();
  const assess = (name, address = email.toUpperCase()) =>
    backend.call(submit, { body: submission({ restaurant: { name, email: address } }) });
  await assess('Phở Đức’s 🍷 & "Co"');
  const account = await backend.newAccount(email);
  await assess('Another’s', uniqueEmail());
  const offered = (name) => call(account, 'suggest_restaurant_name', { name });

  expect([await offered('Edited'), await offered('')]).toEqual(['Edited', 'Phở Đức’s 🍷 & "Co"']);
  await assess('Second place');
  expect(await offered('Edited')).toBe('Second place');

  await backend.sql('update auth.users set email_confirmed_at = null where email = $1', email);
  expect(await offered('')).toBe('');
});
