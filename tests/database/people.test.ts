import { expect, test } from 'vitest';
import joinLink from '../../netlify/functions/join-link.ts';
import sweep from '../../netlify/functions/sweep.ts';
import { useBackend } from '../support/backend.ts';
import { companyOnShift } from '../support/busy-shift.ts';
import { everything } from '../support/catalogue.ts';
import { busyCompany, call, newCompany, workspaceOf } from '../support/company.ts';

const backend = useBackend();
const join = (person, code) =>
  call(person, 'join_restaurant', { code, first_name: 'New', last_name: 'Server' });
const lookUp = (code) => backend.call(joinLink, { query: `?code=${code}` });

test('a link names its restaurant and makes an employee, until it is revoked', async () => {
  const company = await newCompany(backend.newAccount);
  const code = await company.joinCode();
  expect(await (await lookUp(code)).json()).toEqual({ restaurant: 'Test Bistro' });

  const server = await backend.newAccount();
  await server.client.auth.updateUser({ data: { role: 'director' } });
  await join(server, code);
  await join(server, code);
  expect((await workspaceOf(server)).member.role).toBe('employee');

  await call(company.director, 'reset_join_link', {
    restaurant: company.restaurant,
    make_new: true,
  });
  expect((await lookUp(code)).status).toBe(404);
  await expect(join(await backend.newAccount(), code)).rejects.toThrow('no longer works');
  expect((await workspaceOf(server)).restaurants).toHaveLength(1);
});

test('a link adds a restaurant to an employee, but never to a manager', async () => {
  const company = await busyCompany(backend.newAccount, 'Two sites');
  const code = await company.joinCode(await company.addRestaurant('Annex'));
  await join(company.employee, code);
  expect((await workspaceOf(company.employee)).restaurants).toHaveLength(2);
  await expect(join(company.manager, code)).rejects.toThrow('a director has to add you');
});

test('a manager who left comes back as an employee, and one who was deactivated does not', async () => {
  const company = await busyCompany(backend.newAccount, 'Revolving');
  const code = await company.joinCode();
  await call(company.manager, 'leave_company');
  await join(company.manager, code);
  expect((await workspaceOf(company.manager)).member.role).toBe('employee');

  await call(company.director, 'set_member_active', { member: company.manager.id, active: false });
  await expect(join(company.manager, code)).rejects.toThrow('turned off');
  await call(company.director, 'set_member_active', { member: company.manager.id, active: true });
  expect((await workspaceOf(company.manager)).items).toHaveLength(1);
});

test('an account is on one team at a time', async () => {
  const [first, second] = [
    await busyCompany(backend.newAccount, 'First'),
    await newCompany(backend.newAccount),
  ];
  const code = await second.joinCode();
  await expect(join(first.employee, code)).rejects.toThrow('another team');

  await call(first.manager, 'set_member_active', { member: first.employee.id, active: false });
  await join(first.employee, code);
  await call(first.manager, 'set_member_active', { member: first.employee.id, active: true });
  expect((await workspaceOf(first.employee)).company.id).toBe(second.id);
});

test('a manager deactivates employees only', async () => {
  const company = await busyCompany(backend.newAccount, 'Ranks');
  for (const { id } of [company.director, await company.hire('manager'), company.manager])
    await expect(
      call(company.manager, 'set_member_active', { member: id, active: false }),
    ).rejects.toThrow('No access');
});

test('a company always keeps a director', async () => {
  const { director, restaurant, hire } = await newCompany(backend.newAccount);
  const stepDown = (person) =>
    call(person, 'set_member_role', {
      member: person.id,
      role: 'manager',
      restaurants: [restaurant],
    });
  await expect(stepDown(director)).rejects.toThrow('needs a director');
  await expect(call(director, 'leave_company')).rejects.toThrow('needs a director');
  await expect(call(director, 'delete_account', { email: director.email })).rejects.toThrow(
    'needs a director',
  );
  await call({ client: await backend.adminClient() }, 'admin_erase_person', {
    address: director.email,
  });

  const outcomes = await Promise.allSettled([await hire('director'), director].map(stepDown));
  expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('a time zone must be one that a browser knows', async () => {
  const { director, restaurant } = await newCompany(backend.newAccount);
  for (const zone of ['Mars/Olympus', 'UTC+3', 'Factory'])
    await expect(
      call(director, 'save_restaurant', { restaurant, name: 'x', time_zone: zone }),
    ).rejects.toThrow('Choose a time zone');
});

test('changes to menus and people are logged, and forgotten after 180 days', async () => {
  const company = await busyCompany(backend.newAccount, 'Logged');
  await company.edit('Logged soup', { price: 9 });
  await call(company.manager, 'set_member_active', { member: company.employee.id, active: false });
  const log = () =>
    backend.sql('select * from activity_log where company_id = $1 order by id', company.id);

  const entries = await log();
  expect(entries.map(({ action }) => action)).toEqual([
    'restaurant.added',
    'menu.added',
    'menu.imported',
    'item.sold_out',
    'member.joined',
    'member.joined',
    'member.changed',
    'member.signed_off',
    'component.added',
    'item.changed',
    'member.deactivated',
  ]);
  expect(entries.at(-2).context.changes).toEqual({ price: [null, 9] });
  expect(entries.at(-1)).toMatchObject({
    user_id: (await workspaceOf(company.manager)).member.userId,
    role: 'manager',
    restaurant_id: company.restaurant,
    context: { member: company.employee.id },
  });

  await backend.sql(
    `update activity_log set created_at = now() - interval '181 days' where action <> 'item.changed'`,
  );
  await sweep();
  expect(await log()).toHaveLength(1);
});

test('an export holds every row of the company, and deleting it leaves none', async () => {
  const company = await companyOnShift(backend, 'Leaving');
  const itsIn = (tables) =>
    Object.values(tables)
      .flat()
      .filter((row) => JSON.stringify(row).includes(company.id));
  const its = async () => itsIn(await everything(backend));
  // Who founded it is the site's record, and is in the founder's own export.
  const { foundings, ...companysTables } = await everything(backend);
  expect(itsIn({ foundings })).toHaveLength(1);
  const exported = Object.values(await call(company.director, 'export_company')).flat();
  expect(exported).toHaveLength(itsIn(companysTables).length);
  expect(exported).toEqual(expect.arrayContaining(itsIn(companysTables)));

  await expect(call(company.director, 'delete_company', { name: 'leaving?' })).rejects.toThrow(
    'Nothing was deleted',
  );
  await call(company.director, 'delete_company', { name: 'Leaving' });
  expect(await its()).toEqual([]);
  for (const { email } of [company.director, company.employee])
    expect(await backend.sql('select 1 from auth.users where email = $1', email)).toEqual([]);
});

test('a person’s export holds every row that names them, and nobody else’s', async () => {
  const { director, employee, manager } = await companyOnShift(backend, 'Mine');
  await call(director, 'set_member_active', { member: employee.id, active: false });
  const { account, ...exported } = await call(employee, 'export_account');
  expect(account.email).toBe(employee.email);

  const naming = new RegExp(`${employee.id}|${account.id}`);
  for (const [table, rows] of Object.entries(await everything(backend))) {
    const theirs = rows.filter((row) => naming.test(JSON.stringify(row)));
    expect(exported[table] ?? [], table).toHaveLength(theirs.length);
  }
  expect(exported.answers).toHaveLength(1);
  const { account: directors } = await call(director, 'export_account');
  expect(JSON.stringify(exported)).not.toMatch(
    new RegExp(`Mine soup|${manager.id}|${director.email}|${directors.id}`),
  );
});

test('a deleted account leaves neither its name nor its address', async () => {
  const company = await newCompany(backend.newAccount);
  const server = await company.hire('employee', { firstName: 'Forgettable' });
  await call(server, 'delete_account', { email: server.email });
  expect(JSON.stringify(await everything(backend))).not.toMatch(
    new RegExp(`Forgettable|${server.email}`),
  );
});
