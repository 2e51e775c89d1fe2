// A company is made by the first release's own functions, and used after the migrations since.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { releasedDatabase } from '../support/released-database.ts';

const [harbor, annex, menu] = [randomUUID(), randomUUID(), randomUUID()];
const PADDING = ' '.repeat(100_000);

const workspaceOf = async (person) => (await person('select workspace()'))[0].workspace;
const setActive = (boss, { id }, active) => boss('select set_member_active($1, $2)', id, active);

async function reachOf(person) {
  const { standing, restaurants } = await workspaceOf(person);
  return restaurants?.map(({ name }) => name) ?? standing;
}

/** Each person is a function that runs a statement as them, under the policies. */
async function releasedCompany() {
  const { sql, upgrade, ...database } = await releasedDatabase();
  const newAccount = async () => (await database.newAccount()).sql;

  const director = await newAccount();
  await director(`select create_company($1, 'UTC', 'An', 'Owner')`, `Joe’s${PADDING}`);
  await director(`select save_restaurant($1, 'Harbor', 'UTC')`, harbor);
  await director(`select save_restaurant($1, 'Annex', 'UTC')`, annex);
  const [{ code }] = await director('select code from join_links where restaurant_id = $1', harbor);

  async function hire(role = 'employee', restaurants = [harbor, annex]) {
    const person = await newAccount();
    await person(`select join_restaurant($1, $2, 'Name')`, code, `First${PADDING}`);
    person.id = (await workspaceOf(person)).member.id;
    await director('select set_member_role($1, $2, $3)', person.id, role, restaurants);
    return person;
  }

  const [manager, annexManager] = [await hire('manager', [harbor]), await hire('manager', [annex])];
  return { sql, upgrade, director, manager, annexManager, hire };
}

test('whoever was deactivated stays out, until someone with the right lets them back', async () => {
  const { sql, upgrade, director, manager, annexManager, hire } = await releasedCompany();
  const [byManager, byDirector, byBoth] = [await hire(), await hire(), await hire()];
  const [unlogged, leaver] = [await hire(), await hire()];
  await leaver('select leave_company()');
  for (const person of [byDirector, byBoth]) await setActive(director, person, false);
  for (const person of [byManager, byBoth, unlogged, leaver])
    await setActive(manager, person, false);
  await sql(`delete from activity_log where context ->> 'member' = $1`, unlogged.id);
  await upgrade();

  expect(await reachOf(byManager)).toBe('deactivated');
  await setActive(annexManager, byManager, true);
  expect(await reachOf(byManager)).toEqual(['Annex']);

  for (const person of [byDirector, byBoth, unlogged]) {
    await expect(setActive(manager, person, true)).rejects.toThrow('only a director');
    await setActive(director, person, true);
    expect(await reachOf(person)).toEqual(['Harbor', 'Annex']);
  }

  await setActive(director, leaver, true);
  expect(await reachOf(leaver)).toBe('no-team');
});

test('a change that was stored once for each restaurant shows once, and no entry is lost', async () => {
  const { sql, upgrade, director, manager, annexManager, hire } = await releasedCompany();
  const employee = await hire();
  for (const active of [false, true, false]) await setActive(director, employee, active);
  await director(`select save_menu($1, 'Gone', $2)`, menu, [harbor, annex]);
  await director('select delete_menu($1)', menu);
  const stored = await sql('select id, context from activity_log order by id');
  await upgrade();

  const unpadded = JSON.parse(JSON.stringify(stored).replaceAll(PADDING, ''));
  expect(await sql('select id, context from activity_log order by id')).toEqual(unpadded);
  for (const reader of [director, manager, annexManager]) {
    const shown = await reader(
      `select action from activity_log where action ~ 'activated|deleted' order by id`,
    );
    expect(shown.map(({ action }) => action)).toEqual([
      'member.deactivated',
      'member.reactivated',
      'member.deactivated',
      'menu.deleted',
    ]);
  }
});

test('padded names lose their padding, and a company past the limits keeps working', async () => {
  const { sql, upgrade, director, manager, annexManager } = await releasedCompany();
  await director('select save_menu($1, $2, $3)', menu, `Dinner${PADDING}`, [harbor]);
  await director(
    'select save_menu(gen_random_uuid(), n::text, $1) from generate_series(1, 100) n',
    [harbor],
  );
  await sql(
    `insert into restaurants (company_id, name, time_zone) select id, n, 'UTC' from companies, generate_series(1, 200) n`,
  );
  await upgrade();

  const { company, member, menus } = await workspaceOf(manager);
  expect([company.name, member.first_name, menus[0].name]).toEqual(['Joe’s', 'First', 'Dinner']);
  expect(menus).toHaveLength(101);

  await director(`select save_menu($1, 'Supper', array(select id from restaurants))`, menu);
  await director(`select save_restaurant($1, 'Harbour', 'UTC')`, harbor);
  expect(await reachOf(manager)).toEqual(['Harbour']);
  expect((await workspaceOf(annexManager)).menus).toMatchObject([{ name: 'Supper' }]);
});
