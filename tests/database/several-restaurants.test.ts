import { randomUUID } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { useBackend } from '../support/backend.ts';
import { call, newCompany, workspaceOf } from '../support/company.ts';
import { join, logOf, reachOf, setActive, twoRestaurants } from '../support/group.ts';

const backend = useBackend();
const group = () => twoRestaurants(backend.newAccount);
const seenBy = async (manager, { id }) =>
  (await call(manager, 'team')).find((person) => person.id === id);

describe('deactivation', () => {
  test('by a manager holds at their own restaurant, and nowhere else', async () => {
    const { director, manager, annexManager, employee, harbor, annex, joinCode } = await group();
    await setActive(manager, employee, false);

    expect(await reachOf(employee)).toEqual(['Annex']);
    expect(await seenBy(manager, employee)).toMatchObject({ status: 'deactivated' });
    expect(await seenBy(annexManager, employee)).toMatchObject({ status: 'active' });
    expect(await seenBy(director, employee)).toMatchObject({
      status: 'active',
      restaurant_ids: [annex],
      deactivated_at: [harbor],
    });
    await expect(join(employee, await joinCode(harbor))).rejects.toThrow('turned off');
    await setActive(annexManager, employee, true);
    expect(await reachOf(employee)).toEqual(['Annex']);

    await setActive(annexManager, employee, false);
    expect(await reachOf(employee)).toBe('deactivated');
    await setActive(manager, employee, true);
    expect(await reachOf(employee)).toEqual(['Harbor']);
  });

  test('by a manager takes them out of that restaurant’s progress and board', async () => {
    const { director, manager, employee, harbor, annex } = await group();
    const trainees = async (restaurant) =>
      (await call(director, 'team_logs', { restaurant, page_size: 50 })).map(
        ({ member }) => member.id,
      );
    await setActive(manager, employee, false);
    expect(await trainees(harbor)).toEqual([manager.id]);
    expect(await trainees(annex)).toContain(employee.id);
    expect(await call(manager, 'team_board', { restaurant: harbor })).toMatchObject([
      { is_me: true },
    ]);
  });

  test('at their only restaurant leaves another one’s link open, until a director shuts it', async () => {
    const { director, manager, annex, hire, joinCode } = await group();
    const [rehired, barred] = [await hire(), await hire()];
    for (const person of [rehired, barred]) await setActive(manager, person, false);
    await setActive(director, barred, false);

    await join(rehired, await joinCode(annex));
    expect(await reachOf(rehired)).toEqual(['Annex']);
    await expect(join(barred, await joinCode(annex))).rejects.toThrow('Ask a director');
    await expect(setActive(manager, barred, true)).rejects.toThrow('only a director');
    await setActive(director, barred, true);
    expect(await reachOf(barred)).toEqual(['Harbor']);
  });

  test('by a manager outlasts a change of role, unless the director chooses that restaurant', async () => {
    const { director, manager, employee, harbor, annex } = await group();
    const assign = (role, restaurants) =>
      call(director, 'set_member_role', { member: employee.id, role, restaurants });
    await setActive(manager, employee, false);
    await assign('manager', [annex]);
    expect(await seenBy(director, employee)).toMatchObject({ deactivated_at: [harbor] });
    await assign('employee', [harbor, annex]);
    expect(await reachOf(employee)).toEqual(['Harbor', 'Annex']);
  });

  test('and reactivation bring back nobody who left, or who went to another team', async () => {
    const { director, manager, employee, annex, hire, joinCode } = await group();
    await call(employee, 'leave_company');
    for (const boss of [manager, director]) {
      for (const active of [false, true]) await setActive(boss, employee, active);
      expect(await reachOf(employee)).toBe('no-team');
    }

    await setActive(manager, employee, false);
    await join(employee, await joinCode(annex));
    await setActive(manager, employee, true);
    expect(await reachOf(employee)).toEqual(['Annex']);

    const [mover, elsewhere] = [await hire(), await newCompany(backend.newAccount)];
    await setActive(manager, mover, false);
    await join(mover, await elsewhere.joinCode());
    await call(mover, 'leave_company');
    await setActive(manager, mover, true);
    expect(await reachOf(mover)).toBe('no-team');
  });

  test('in any order, gives access only where manager, director and employee all allow it', async () => {
    const { director, manager, annexManager, harbor, annex, hire, joinCode } = await group();
    const managers = { Harbor: manager, Annex: annexManager };
    const codes = { Harbor: await joinCode(harbor), Annex: await joinCode(annex) };
    const place = fc.constantFrom('Harbor', 'Annex');
    const step = fc.oneof(
      fc.record({ by: fc.constant('manager'), place, active: fc.boolean() }),
      fc.record({ by: fc.constant('director'), active: fc.boolean() }),
      fc.record({ by: fc.constant('joining'), place }),
      fc.record({ by: fc.constant('leaving') }),
    );
    const succeeds = (request) =>
      request.then(
        () => true,
        (error) => void expect(error.code).toBeOneOf(['PT422', '42501']),
      );

    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 14 }), async (steps) => {
        const person = await hire();
        const reach = async () => [await reachOf(person)].flat().filter((name) => name in codes);
        const [wanted, shut] = [new Set(['Harbor']), new Set()];
        let isBarred = false;
        let before = ['Harbor'];
        for (const { by, place, active } of steps) {
          if (by === 'director') {
            if (await succeeds(setActive(director, person, active))) isBarred = !active;
            if (active) shut.clear();
          } else if (by === 'manager') {
            if (await succeeds(setActive(managers[place], person, active)))
              shut[active ? 'delete' : 'add'](place);
          } else if (by === 'joining') {
            if (await succeeds(join(person, codes[place]))) wanted.add(place);
          } else if (await succeeds(call(person, 'leave_company'))) wanted.clear();

          const after = await reach();
          expect(after.filter((name) => isBarred || shut.has(name) || !wanted.has(name))).toEqual(
            [],
          );
          const others = (names) => names.filter((name) => name !== place);
          if (by === 'manager') expect(others(after)).toEqual(others(before));
          before = after;
        }
      }),
      { numRuns: 10, endOnFailure: true },
    );
  });
});

describe('a shared menu', () => {
  test('names its other restaurants to a manager, and not to staff', async () => {
    const { director, manager, hire } = await group();
    const elsewhere = async (person) => (await workspaceOf(person)).menus[0].servedElsewhere;
    expect(await elsewhere(manager)).toEqual(['Annex']);
    expect(await elsewhere(director)).toEqual([]);
    expect(await elsewhere(await hire())).toEqual([]);
  });

  test('keeps its name, dates and other restaurants, whatever one manager sends', async () => {
    const { director, manager, annexManager, menu, harbor, annex } = await group();
    const season = { name: 'Spring', ends_on: '2999-01-01' };
    await call(director, 'save_menu', { menu, ...season });
    const save = (changes) =>
      call(manager, 'save_menu', { menu, ...season, restaurants: [harbor], ...changes });

    await save({});
    for (const changes of [{ name: 'Mine' }, { ends_on: null }, { starts_on: '2998-01-01' }])
      await expect(save(changes)).rejects.toThrow('only a director');
    await expect(save({ restaurants: [annex] })).rejects.toThrow('No access');

    await call(manager, 'share_menu', { menu, restaurants: [] });
    expect((await workspaceOf(annexManager)).menus).toMatchObject([
      { name: 'Spring', endsOn: '2999-01-01', restaurantIds: [annex] },
    ]);
    await expect(call(manager, 'share_menu', { menu, restaurants: [harbor] })).rejects.toThrow(
      'No access',
    );
  });

  test('stays with one restaurant when both drop it at once', async () => {
    const { director, manager, annexManager, menu } = await group();
    await Promise.allSettled(
      [manager, annexManager].map((one) => call(one, 'share_menu', { menu, restaurants: [] })),
    );
    expect((await workspaceOf(director)).menus[0].restaurantIds).toHaveLength(1);
  });
});

test('the log shows a change once to each who may see it, even when it was sent twice', async () => {
  const { director, manager, annexManager, employee, menu, harbor, annex } = await group();
  const readers = [director, manager, annexManager];
  const restaurants = [harbor, annex];
  const member = employee.id;
  const zone = { name: 'Third', time_zone: 'UTC' };
  const training = { restaurant: harbor, shows_board: false, skipped_topics: [] };
  const [all, first, none] = [
    [1, 1, 1],
    [1, 1, 0],
    [1, 0, 0],
  ];
  const changes = [
    [employee, 'rename_self', { first_name: 'Other', last_name: 'Name' }, all],
    [manager, 'set_member_active', { member, active: false }, first],
    [manager, 'set_member_active', { member, active: true }, first],
    [director, 'set_member_active', { member, active: false }, all],
    [director, 'set_member_active', { member, active: true }, all],
    [director, 'set_member_role', { member, role: 'manager', restaurants }, all],
    [employee, 'leave_company', {}, all],
    [director, 'rename_company', { name: 'Harbor Group' }, none],
    [director, 'save_restaurant', { restaurant: randomUUID(), ...zone }, none],
    [manager, 'save_training', training, first],
    [manager, 'reset_join_link', { restaurant: harbor, make_new: false }, first],
    [director, 'save_menu', { menu: randomUUID(), name: 'Lunch', restaurants }, all],
    [director, 'share_menu', { menu, restaurants: [harbor] }, all],
    [director, 'save_menu', { menu, name: 'Dinner', restaurants }, all],
    [director, 'delete_menu', { menu }, all],
  ];
  for (const [person, name, parameters, expected] of changes) {
    const [{ last }] = await backend.sql('select max(id)::integer as last from activity_log');
    await call(person, name, parameters);
    await person.client.rpc(name, parameters);
    const logs = await Promise.all(readers.map(logOf));
    expect(
      logs.map((log) => log.filter(({ id }) => id > last).length),
      name,
    ).toEqual(expected);
  }
});

describe('a typed confirmation', () => {
  const confirms = async (typed, words) =>
    (await backend.sql('select private.confirms($1, $2)', typed, words))[0].confirms;

  test.each([
    ['Joe’s', "Joe's"],
    ["Joe's", 'JOE’S'],
    ['Joeʼs', 'joe´s'],
    ['Hawaiʻi Grill', "hawai'i grill"],
    ['The “Spot”', 'the "spot"'],
    ['Chez « Léon »', 'chez "leon"'],
    ['Phở Đức’s 🍷', "pho duc's"],
    ['Cafe\u0301', 'Café'],
    ['Smørrebrød Straße', 'SMORREBROD STRASSE'],
    ['Bar\u00a0 One – East…', ' bar one - east... '],
    ['Fish & Co™', 'fish and co'],
    ['ΟΙΝΟΣ Жар', 'οινος жар'],
    ['寿司\u3000ＢＡＲ', '寿司 bar'],
    ['🍷', '🍷'],
  ])('of %s takes %s', async (words, typed) => {
    expect(await confirms(typed, words)).toBe(true);
  });

  test.each([
    ['Joe’s', 'Joe'],
    ['Bar 1', 'Bar 2'],
    ['寿司', '天丼'],
    ['🍷', '🍺'],
    ['🍷', ''],
    ['Joe’s', null],
  ])('of %s refuses %s', async (words, typed) => {
    expect(await confirms(typed, words)).not.toBe(true);
  });

  test('guards the deletion of a company and of an account', async () => {
    const { director, joinCode } = await newCompany(backend.newAccount, { name: 'Joe’s' });
    const server = await backend.newAccount("o'brien@example.test");
    await join(server, await joinCode());
    await call(server, 'delete_account', { email: 'O’Brien@example.test ' });
    await call(director, 'delete_company', { name: "Joe's" });
    for (const person of [server, director]) expect(await reachOf(person)).toBe('signed-out');
  });
});
