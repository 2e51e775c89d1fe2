import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { everything } from '../support/catalogue.ts';
import { busyCompany, call, newCompany } from '../support/company.ts';
import { join, reachOf, setActive } from '../support/group.ts';
import { postRow } from '../support/posts.ts';

const backend = useBackend();
const PADDED = `Name${' '.repeat(1_000_000)}`;

const refusal = (words) => ({ code: 'PT422', message: expect.stringContaining(words) });

/** With room for one more, sends several at once. */
async function expectOneToFit(requests, words) {
  const outcomes = await Promise.allSettled(requests);
  const reasons = outcomes.filter(({ reason }) => reason).map(({ reason }) => reason);
  expect(reasons).toMatchObject(requests.slice(1).map(() => refusal(words)));
}

test('every name is refused in words when it is blank or too long, spaces included', async () => {
  const { director, restaurant, menu, joinCode } = await busyCompany(backend.newAccount, 'Names');
  const newcomer = await backend.newAccount();
  const person = { first_name: 'A', last_name: 'B' };
  const calls = [
    [newcomer, 'create_company', { name: 'A', time_zone: 'UTC', ...person }],
    [newcomer, 'join_restaurant', { code: await joinCode(), ...person }],
    [director, 'rename_self', person],
    [director, 'rename_company', { name: 'A' }],
    [director, 'save_restaurant', { restaurant, name: 'A', time_zone: 'UTC' }],
    [director, 'save_restaurant', { restaurant: randomUUID(), name: 'A', time_zone: 'UTC' }],
    [director, 'save_menu', { menu, name: 'A' }],
    [director, 'save_menu', { menu: randomUUID(), name: 'A', restaurants: [restaurant] }],
  ];
  const faults = [
    [PADDED, 'at most 120 characters'],
    ['x'.repeat(121), 'at most 120 characters'],
    [' \t\n\u00a0', 'is required'],
  ];
  const before = await everything(backend);
  for (const [caller, name, parameters] of calls)
    for (const key of Object.keys(parameters).filter((one) => one.endsWith('name')))
      for (const [text, words] of faults)
        await expect(
          call(caller, name, { ...parameters, [key]: text }),
          `${name}(${key})`,
        ).rejects.toMatchObject(refusal(words));
  expect(await everything(backend)).toEqual(before);
  await call(director, 'rename_company', { name: '🍷'.repeat(120) });
});

test('so is any other argument that outgrows its purpose', async () => {
  const { director, employee, restaurant, menu } = await busyCompany(backend.newAccount, 'Lists');
  const restaurants = Array(201).fill(restaurant);
  const member = employee.id;
  for (const [name, parameters, words] of [
    ['set_member_role', { member, role: 'manager', restaurants }, 'Choose restaurants'],
    ['set_member_role', { member, role: PADDED, restaurants: [restaurant] }, 'Choose a role'],
    ['share_menu', { menu, restaurants }, 'Choose restaurants'],
    ['save_restaurant', { restaurant, name: 'A', time_zone: `Europe/${PADDED}` }, 'time zone'],
    ['save_training', { restaurant, shows_board: true, skipped_topics: [PADDED] }, 'topics'],
    ['delete_company', { name: `Lists${' '.repeat(1000)}` }, 'Nothing was deleted'],
  ])
    await expect(call(director, name, parameters), name).rejects.toMatchObject(refusal(words));
});

test.each(['title', 'author', 'description', 'excerpt', 'body', 'tags'])(
  'a post’s %s cannot be padded without end',
  async (column) => {
    const client = await backend.adminClient();
    const post = postRow({ [column]: column === 'tags' ? [PADDED] : PADDED });
    expect((await client.from('blog_posts').insert(post)).error).toMatchObject(refusal('at most'));
  },
);

test('a company holds 200 restaurants, and can still change them', async () => {
  const { id, director, restaurant, addRestaurant } = await newCompany(backend.newAccount);
  await backend.sql(
    `insert into restaurants (company_id, name, time_zone) select $1, n, 'UTC' from generate_series(2, 199) n`,
    id,
  );
  await expectOneToFit(['A', 'B', 'C'].map(addRestaurant), 'at most 200 restaurants');
  await call(director, 'save_restaurant', { restaurant, name: 'Renamed', time_zone: 'UTC' });
});

test('a restaurant holds 100 menus however they arrive, and a company 2,000', async () => {
  const { id, director, restaurant, addRestaurant, addMenu } = await newCompany(backend.newAccount);
  const fill = (at, count) =>
    backend.sql(
      `with added as (insert into menus (company_id, name) select $1, n from generate_series(1, $3::integer) n returning id)
       insert into restaurant_menus (company_id, restaurant_id, menu_id) select $1, $2, id from added`,
      id,
      at,
      count,
    );
  const add = (at) =>
    call(director, 'save_menu', { menu: randomUUID(), name: 'More', restaurants: [at] });
  const [annex, third] = [await addRestaurant('Annex'), await addRestaurant('Third')];
  const menu = await addMenu([], { at: annex });

  await fill(restaurant, 99);
  const sharing = call(director, 'share_menu', { menu, restaurants: [annex, restaurant] });
  await expectOneToFit([add(restaurant), addMenu([]), sharing], 'at most 100 menus');

  const [{ held }] = await backend.sql(
    'select count(*)::integer as held from menus where company_id = $1',
    id,
  );
  await fill(third, 1999 - held);
  await expectOneToFit([add(annex), add(annex)], 'at most 2,000 menus');
});

test('a restaurant holds 1,000 people however they arrive, and former staff take no room', async () => {
  const { id, director, restaurant, hire, addRestaurant, joinCode } = await newCompany(
    backend.newAccount,
  );
  const former = await hire();
  await setActive(director, former, false);
  const neighbour = await hire('employee', { at: await addRestaurant('Annex') });
  await backend.sql(
    `with accounts as (
       insert into auth.users (id, email) select gen_random_uuid(), n || '@crowd.test' from generate_series(1, 999) n
       returning id, email
     ), hired as (
       insert into members (company_id, user_id, first_name, last_name, email, role)
       select $1, id, 'A', 'B', email, 'employee' from accounts returning id
     )
     insert into assignments (company_id, member_id, restaurant_id) select $1, id, $2 from hired`,
    id,
    restaurant,
  );
  const [newcomer, code] = [await backend.newAccount(), await joinCode()];
  const move = { member: neighbour.id, role: 'employee', restaurants: [restaurant] };
  await expectOneToFit(
    [
      join(newcomer, code),
      setActive(director, former, true),
      call(director, 'set_member_role', move),
    ],
    'at most 1,000 people',
  );
});

test('nobody fills the log without end, and access can still be ended', async () => {
  const { id, manager, employee, restaurant } = await busyCompany(backend.newAccount, 'Busy');
  const fill = (person, count) =>
    backend.sql(
      `insert into activity_log (company_id, user_id, role, action, context)
       select company_id, user_id, role, 'member.renamed', '{}' from members, generate_series(1, $2::integer) where id = $1`,
      person.id,
      count,
    );
  const rename = (person) =>
    call(person, 'rename_self', { first_name: randomUUID(), last_name: 'B' });

  // Joining was their first change.
  await fill(employee, 198);
  await rename(employee);
  await expect(rename(employee)).rejects.toMatchObject(refusal('200 changes in 24 hours'));
  await backend.sql(
    `update activity_log set created_at = now() - interval '25 hours' where company_id = $1`,
    id,
  );
  await rename(employee);

  await fill(manager, 100_000);
  await expect(rename(manager)).rejects.toMatchObject(refusal('100,000 changes'));
  await call(manager, 'reset_join_link', { restaurant, make_new: false });
  await setActive(manager, employee, false);
  await call(manager, 'leave_company');
  expect([await reachOf(employee), await reachOf(manager)]).toEqual(['deactivated', 'no-team']);
});
