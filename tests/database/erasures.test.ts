// Each history here is longer than the one batch that the deleting call erases itself.
import { expect, test } from 'vitest';
import joinLink from '../../netlify/functions/join-link.ts';
import sweep from '../../netlify/functions/sweep.ts';
import { useBackend } from '../support/backend.ts';
import { relations } from '../support/catalogue.ts';
import { busyCompany, call, newCompany, workspaceOf } from '../support/company.ts';
import { addAnswers, addLogEntries, exportedBy } from '../support/history.ts';

const backend = useBackend();
const LONG = 6000;
const ALL_TIME = { starts_on: '2020-01-01', ends_on: '2099-01-01' };

const join = (person, code) =>
  call(person, 'join_restaurant', { code, first_name: 'New', last_name: 'Server' });

/** How many rows of each table hold an id anywhere. */
async function traces(id) {
  const counts = {};
  for (const { name } of await relations(backend)) {
    const [{ count }] = await backend.sql(
      `select count(*)::integer from ${name} t where strpos(t::text, $1) > 0`,
      id,
    );
    if (count > 0) counts[name] = count;
  }
  return counts;
}

test('a deleted company is closed to everyone at once, and the sweeps erase the rest', async () => {
  const neighbor = await busyCompany(backend.newAccount, 'Neighbor');
  const company = await busyCompany(backend.newAccount, 'Closing');
  const { director, manager, employee, restaurant } = company;
  const code = await company.joinCode();
  // The manager once worked next door, which keeps their account.
  await call(manager, 'leave_company');
  await join(manager, await neighbor.joinCode());
  await call(manager, 'leave_company');
  await join(manager, code);
  await addAnswers(backend, employee, restaurant, LONG);
  await addLogEntries(backend, director, LONG);
  // Or the sweeps below would be the first to give the neighbors their study states.
  await sweep();
  const neighbors = await traces(neighbor.id);

  await call(director, 'delete_company', { name: 'Closing' });
  expect(await traces(company.id)).toMatchObject({ companies: 1, answers: LONG + 2 });

  for (const person of [director, employee])
    expect(await call(person, 'workspace')).toEqual({ standing: 'signed-out' });
  expect(await call(manager, 'workspace')).toEqual({ standing: 'no-team' });
  for (const { name } of await relations(backend))
    expect((await manager.client.from(name).select()).data ?? [], name).toEqual([]);
  expect(JSON.stringify(await exportedBy(manager, 'account'))).not.toContain(company.id);

  expect((await backend.call(joinLink, { query: `?code=${code}` })).status).toBe(404);
  const returning = await backend.newAccount(employee.email);
  await expect(join(returning, code)).rejects.toThrow('no longer works');

  const admin = { client: await backend.adminClient() };
  expect(await call(admin, 'admin_companies', { search: 'Closing', page_size: 9 })).toEqual([]);
  expect(await call(admin, 'admin_count_companies', { search: 'Closing' })).toBe(0);

  const responses = await Promise.all([sweep(), sweep()]);
  expect(responses.map(({ status }) => status)).toEqual([204, 204]);
  expect(await traces(company.id)).toEqual({});
  expect(await traces(neighbor.id)).toEqual(neighbors);
  expect(await backend.sql('select * from erasures')).toEqual([]);
});

test('a request that was under way adds no member or link to a deleted company', async () => {
  const { id, director, restaurant } = await newCompany(backend.newAccount, { name: 'Late' });
  await addAnswers(backend, director, restaurant, LONG);
  await call(director, 'delete_company', { name: 'Late' });
  for (const insert of [
    `insert into join_links (company_id, restaurant_id) select company_id, id from restaurants where company_id = $1`,
    `insert into members (company_id, user_id, first_name, last_name, email, role)
     select $1, user_id, 'A', 'B', 'a@example.test', 'employee' from admins`,
  ])
    await expect(backend.sql(insert, id)).rejects.toThrow('No access');
  await sweep();
});

test.each([
  ['its owner', (person) => call(person, 'delete_account', { email: person.email })],
  [
    'an admin',
    async ({ email: address }) =>
      call({ client: await backend.adminClient() }, 'admin_erase_person', { address }),
  ],
  [
    'Supabase’s dashboard',
    ({ email }) => backend.sql('delete from auth.users where email = $1', email),
  ],
])(
  'an account that %s deletes is out of sight at once, and erased by the sweep',
  async (_, end) => {
    const { id, director, manager, employee, restaurant } = await busyCompany(
      backend.newAccount,
      'Staying',
    );
    const { userId } = (await workspaceOf(manager)).member;
    await addAnswers(backend, manager, restaurant, LONG);
    await addLogEntries(backend, manager, 10);

    await end(manager);
    expect((await traces(manager.id)).answers).toBeGreaterThan(0);
    const theirColleagues = [{ member_id: employee.id }];
    expect((await director.client.from('answers').select()).data).toMatchObject(theirColleagues);
    expect((await exportedBy(director, 'company')).answers).toMatchObject(theirColleagues);
    expect((await call(director, 'export_company')).answers).toMatchObject(theirColleagues);
    expect(await call(director, 'study_time', { restaurant, ...ALL_TIME })).toMatchObject([
      { email: employee.email },
    ]);

    const entries = (await traces(id)).activity_log;
    await sweep();
    expect(await traces(userId)).toEqual({});
    expect(await traces(manager.id)).toEqual({ activity_log: expect.any(Number) });
    expect(await traces(id)).toMatchObject({ answers: 1, activity_log: entries });
  },
);

test('a deleted restaurant’s answers stay their people’s, and go to nobody who takes its id', async () => {
  const company = await busyCompany(backend.newAccount, 'Shrinking');
  const annex = await company.addRestaurant('Annex');
  await addAnswers(backend, company.employee, annex, LONG);
  await call(company.director, 'delete_restaurant', { restaurant: annex });
  expect((await workspaceOf(company.director)).restaurants).toHaveLength(1);

  const stranger = (await newCompany(backend.newAccount)).director;
  const takeId = () =>
    call(stranger, 'save_restaurant', { restaurant: annex, name: 'Mine', time_zone: 'UTC' });
  await expect(takeId()).rejects.toThrow('No access');

  await sweep();
  await takeId();
  expect(await call(stranger, 'study_time', { restaurant: annex, ...ALL_TIME })).toEqual([]);
  expect((await traces(company.id)).answers).toBe(LONG + 2);
});

test('an answer cannot be stored for a member or a restaurant that is gone', async () => {
  const { employee, soup } = await busyCompany(backend.newAccount, 'Strict');
  await expect(addAnswers(backend, employee, soup.id, 1)).rejects.toMatchObject({ code: '23503' });
  await expect(
    backend.sql(
      `insert into answers (id, company_id, member_id, fact, version, outcome, answered_at, day, active_ms)
       select id, company_id, id, 'f', 'v', 'right', now(), now(), 0 from items where id = $1`,
      soup.id,
    ),
  ).rejects.toMatchObject({ code: '23503' });
});

test.each([
  ['the sweep', sweep],
  ['one call of enforce_retention', () => backend.sql('select enforce_retention(24, 180)')],
])('%s deletes more expired rows than a batch holds', async (_, expire) => {
  const { id, director } = await newCompany(backend.newAccount);
  await addLogEntries(backend, director, LONG);
  await backend.sql(
    `update activity_log set created_at = now() - interval '181 days' where action = 'item.changed' and company_id = $1`,
    id,
  );
  await expire();
  expect((await traces(id)).activity_log).toBe(1);
});

const INDEXES = `select indrelid, indkey[0] as first_column from pg_index where indpred is null`;

test('each company table has an index that begins with company_id, to be exported and erased by', async () => {
  expect(
    await backend.sql(`
      select name from private.company_tables() name
      join pg_attribute on attrelid = name::regclass and attname = 'company_id'
      where (attrelid, attnum) not in (${INDEXES})`),
  ).toEqual([]);
});

test('each foreign key has an index, so that no deletion reads a whole table', async () => {
  expect(
    await backend.sql(`
      select conname from pg_constraint
      where contype = 'f' and connamespace = 'public'::regnamespace
        and not exists (select from (${INDEXES}) indexes where indrelid = conrelid and first_column = any (conkey))`),
  ).toEqual([]);
});
