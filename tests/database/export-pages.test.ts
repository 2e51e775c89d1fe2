import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { everything, NOT_ALLOWED } from '../support/catalogue.ts';
import { busyCompany, call, newCompany, sendAnswers, unsent } from '../support/company.ts';
import { addAnswers, addLogEntries, exportedBy } from '../support/history.ts';

const backend = useBackend();
let company;

const inAnyOrder = (file) =>
  Object.fromEntries(
    Object.entries(file).map(([part, rows]) => [
      part,
      Array.isArray(rows) ? rows.map((row) => JSON.stringify(row)).sort() : rows,
    ]),
  );

beforeAll(async () => {
  await busyCompany(backend.newAccount, 'Next door');
  company = await busyCompany(backend.newAccount, 'Phở "Đức’s" 🍷');
  await addAnswers(backend, company.employee, company.restaurant, 5100);
  await addAnswers(backend, company.manager, company.restaurant, 100);
  await addLogEntries(backend, company.director, 60, 100_000);
});

test('the pages add up to the single call’s export, and none is large', async () => {
  const sizes = [];
  const file = await exportedBy(company.director, 'company', (page) =>
    sizes.push(JSON.stringify(page).length),
  );
  expect(file.answers).toHaveLength(5202);
  expect(inAnyOrder(file)).toEqual(inAnyOrder(await call(company.director, 'export_company')));
  expect(Math.max(...sizes)).toBeLessThan(2_200_000);
});

test('rows that come and go during an export move no others', async () => {
  const { director, employee, manager, soup, restaurant } = company;
  const before = await backend.sql('select id from answers where company_id = $1', company.id);
  const file = await exportedBy(director, 'company', async ({ part, rows }) => {
    if (part !== 'answers') return;
    await backend.sql('delete from answers where id = $1', rows[0].id);
    for (const person of [director, employee, manager])
      await sendAnswers(person, [unsent(soup, restaurant)]);
  });
  const ids = new Set(file.answers.map(({ id }) => id));
  expect(ids.size).toBe(file.answers.length);
  expect(before.filter(({ id }) => !ids.has(id))).toEqual([]);
});

test('a table that is added later is in the export', async () => {
  await backend.sql(
    `create table shifts (company_id uuid, member_id uuid, note text, primary key (member_id, note))`,
  );
  onTestFinished(() => backend.sql('drop table shifts'));
  await backend.sql(
    `insert into shifts select company_id, id, 'it''s ' || n from members, generate_series(1, 1700) n`,
  );
  const { shifts } = await exportedBy(company.director, 'company');
  expect(new Set(shifts.map((row) => JSON.stringify(row))).size).toBe(3 * 1700);
  expect((await exportedBy(company.manager, 'account')).shifts).toHaveLength(1700);
});

test('an export fails when its director loses the right part-way', async () => {
  const second = await company.hire('director');
  const demote = () =>
    call(company.director, 'set_member_role', {
      member: second.id,
      role: 'manager',
      restaurants: [company.restaurant],
    });
  await expect(exportedBy(second, 'company', demote)).rejects.toThrow('No access');
});

test.each(['company', 'account'])('a bookmark into one %s opens no other', async (whose) => {
  const stranger = (await newCompany(backend.newAccount)).director;
  const { next } = await call(company.director, `export_${whose}_page`);
  await expect(call(stranger, `export_${whose}_page`, { bookmark: next })).rejects.toMatchObject({
    code: NOT_ALLOWED,
  });
});

test('a person’s pages hold every row that names them, on each team that they were on', async () => {
  const { employee } = company;
  const next = await newCompany(backend.newAccount);
  await call(company.director, 'set_member_active', { member: employee.id, active: false });
  const code = await next.joinCode();
  await call(employee, 'join_restaurant', { code, first_name: 'Moved', last_name: 'On' });

  const file = await exportedBy(employee, 'account');
  expect(file.members).toHaveLength(2);
  expect(file).toMatchObject(await call(employee, 'export_account'));
  const naming = new RegExp([file.account, ...file.members].map(({ id }) => id).join('|'));
  for (const [table, rows] of Object.entries(await everything(backend))) {
    const theirs = rows.filter((row) => naming.test(JSON.stringify(row)));
    expect(file[table] ?? [], table).toHaveLength(theirs.length);
  }
});

test('someone who was never on a team gets every part, empty', async () => {
  const person = await backend.newAccount();
  expect(await exportedBy(person, 'account')).toMatchObject(await call(person, 'export_account'));
});
