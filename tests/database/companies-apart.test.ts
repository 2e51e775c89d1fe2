// Every role tries every table and every function, with the ids of those it must not reach.
import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { itemRow } from '../../src/domain/rows.ts';
import { useBackend } from '../support/backend.ts';
import { companyOnShift, todayInChicago, withShift } from '../support/busy-shift.ts';
import {
  everything,
  functions,
  NOT_ALLOWED,
  plainColumns,
  relations,
} from '../support/catalogue.ts';
import { busyRestaurant, call, dish, unsent, workspaceOf } from '../support/company.ts';

const backend = useBackend();
let theirs;

beforeAll(async () => {
  theirs = await companyOnShift(backend, 'Hidden');
});

/** What each parameter is tried with, for one restaurant's people and things. */
async function valuesFor({ restaurant, menu, soup, special, stock, employee, manager }, me) {
  const [{ revision = 0, version = 0 } = {}] = await backend.sql(
    'select revision, version from menus join items on menu_id = menus.id where items.id = $1',
    soup.id,
  );
  const stated = itemRow({ ...soup, ingredients: randomUUID() });
  const [component = { id: stock.id, version: 1 }] = await backend.sql(
    'select id, version, $2::text as ingredients from components where id = $1',
    stock.id,
    randomUUID(),
  );
  const holding = [{ id: soup.id, version, parts: [stock.id] }];
  return {
    component: [stock.id],
    'save_component.stated': [{ ...stock, ...component }],
    'change_items.changes': [holding],
    dishes: [holding],
    recipes: [[], [{ ...stock, ...component, version: component.version + 1 }]],
    freed: [[], [{ id: soup.id, allergens: ['milk'] }]],
    components: [[{ ...stock, ...component }]],
    restaurant: [restaurant],
    restaurants: [[restaurant]],
    menu: [menu],
    item: [soup.id, special.id],
    'save_special.stated': [stated, itemRow({ ...special, ingredients: randomUUID() })],
    'push_item.was': [null],
    removed: [[], [soup.id]],
    member: [employee.id, manager.id, me.id ?? randomUUID()],
    stated: [stated],
    stated_items: [[stated]],
    confirmations: [[{ id: soup.id, version, allergens: ['milk'] }]],
    version: [version, 0],
    unsent: [[unsent({ id: 'any' }, restaurant)]],
    ids: [
      (await backend.sql('select id from answers where member_id = $1', employee.id)).map(
        ({ id }) => id,
      ),
    ],
    after_member: [null],
    'sign_off.id': [randomUUID()],
    revision: [revision],
  };
}

const PLAIN_VALUES = {
  name: ['Renamed'],
  first_name: ['Renamed'],
  last_name: ['Renamed'],
  email: ['nobody@example.test'],
  code: ['0'.repeat(32)],
  time_zone: ['Europe/Paris'],
  role: ['director'],
  active: [true, false],
  make_new: [true],
  is_sold_out: [false],
  confirmed: [{ milk: 'free' }],
  starts_on: ['2020-01-01'],
  ends_on: ['2999-01-01'],
  known_stamp: [null],
  bookmark: [null],
  after_number: [0],
  rules: [1],
  days: [14],
  page_size: [50],
  ready_by: ['2030-01-01'],
  shows_board: [true],
  skipped_topics: [['price']],
  known_topics: [['price']],
  skip_topics: [['price']],
  teach_topics: [['region']],
  changes: [{ name: 'Renamed', shows_board: false }],
  is_priority: [true],
  despite: [['milk']],
  'save_item.wording_only': [true],
  'save_component.wording_only': [true],
  'import_items.wording_only': [[]],
  path: [null, 'no/such/photo.jpg'],
  food: ['garlic'],
  foods: [['onion']],
  is_tracked: [true],
  job: ['host'],
  knows_menu: [true],
  track: ['server'],
  subject: ['section'],
  stage: [2],
  questions: [['What is in it?']],
  'save_special.wording_only': [true],
  serving: ['kept', 'off'],
  stock: ['low'],
  is_kept: [true],
  note: ['Rewritten'],
  was: [''],
  day: [todayInChicago()],
  'mark_briefing_read.revision': ['b'],
  asked_count: [3],
  right_count: [2],
  'change_reminder_hours.changes': [{ sends_reminders: false }],
  'choose_reminders.days': [[2, 3]],
  time_of_day: ['16:00'],
  topic: ['weekly'],
  is_wanted: [false],
  language: ['es'],
  unless_set: [false],
};

/** Calls each function with each mix of the two sets of ids, and answers all that came back. */
async function tryEverything(person, target, own = target) {
  const names = (await functions(backend, 'public'))
    .filter(({ name, for_accounts }) => for_accounts && !name.startsWith('admin_'))
    // Last, since after it there is nobody left to try the rest.
    .sort((a, b) => Number(a.name === 'leave_company') - Number(b.name === 'leave_company'));
  const heard = [];
  for (const { name, parameters } of names) {
    const [far, near] = [await valuesFor(target, person), await valuesFor(own, person)];
    let mixes = [{}];
    for (const key of parameters) {
      const valuesOf = (label) =>
        PLAIN_VALUES[label] ?? (far[label] && [...far[label], ...near[label]]);
      const values = valuesOf(`${name}.${key}`) ?? valuesOf(key);
      expect(values, `values to try for ${name}(${key})`).toBeDefined();
      const distinct = [...new Map(values.map((value) => [JSON.stringify(value), value])).values()];
      mixes = mixes.flatMap((mix) => distinct.map((value) => ({ ...mix, [key]: value })));
    }
    for (const mix of mixes) {
      const { data, error } = await person.client.rpc(name, mix);
      // Anything else would mean that the call never got as far as being judged.
      expect(error?.code, `${name}: ${error?.message}`).toBeOneOf([
        undefined,
        NOT_ALLOWED,
        'PT422',
        'PT409',
      ]);
      heard.push(data, error?.message);
    }
  }
  return JSON.stringify(heard);
}

async function readEverything({ client }) {
  const rows = {};
  for (const { name } of await relations(backend)) {
    const { data, error } = await client.from(name).select();
    expect(error?.code ?? NOT_ALLOWED, name).toBe(NOT_ALLOWED);
    if (data?.length > 0) rows[name] = data;
  }
  return rows;
}

async function rowsNaming(...ids) {
  const rows = Object.values(await everything(backend)).flat();
  return rows.filter((row) => ids.some((id) => JSON.stringify(row).includes(id)));
}

describe.each(['director', 'manager', 'employee'])('the %s', (role) => {
  test('reads nothing of another company, and changes nothing there', async () => {
    const ours = await companyOnShift(backend, 'Ours');
    const ids = [
      theirs.id,
      theirs.restaurant,
      theirs.menu,
      theirs.soup.id,
      theirs.special.id,
      theirs.stock.id,
      theirs.employee.id,
      theirs.manager.id,
    ];
    const before = await rowsNaming(...ids);

    const seen = JSON.stringify(await readEverything(ours[role]));
    const heard = await tryEverything(ours[role], theirs, ours);

    expect(seen).toContain('Ours soup');
    expect(heard).toContain(ours.id);
    expect(seen + heard).not.toMatch(new RegExp(['Hidden', ...ids].join('|')));
    expect(await rowsNaming(...ids)).toEqual(before);
  });

  test('cannot write to any table directly, even their own rows', async () => {
    const ours = await companyOnShift(backend, 'Ours');
    const { client } = ours[role];
    const before = await everything(backend);
    for (const [name, rows] of Object.entries(before)) {
      const row = rows.find((one) => JSON.stringify(one).includes(ours.id));
      if (!row) continue;
      const owner = { companies: 'id', foundings: 'company' }[name] ?? 'company_id';
      expect((await client.from(name).insert(plainColumns(row))).error?.code, name).toBe(
        NOT_ALLOWED,
      );
      const update = await client
        .from(name)
        .update({ [owner]: ours.id })
        .eq(owner, ours.id)
        .select();
      expect(update.error?.code ?? update.data.length, name).toBeOneOf([NOT_ALLOWED, 0]);
      await client.from(name).delete().eq(owner, ours.id);
    }
    expect(await everything(backend)).toEqual(before);
  });
});

test.each(['manager', 'employee'])(
  'the %s reaches no other restaurant of the company, and gains no role',
  async (role) => {
    const ours = await companyOnShift(backend, 'Ours');
    const annex = await busyRestaurant(ours, await ours.addRestaurant('Hidden annex'), 'Hidden');
    const other = await withShift(backend, annex, 'Hidden');
    const ids = [
      other.restaurant,
      other.menu,
      other.soup.id,
      other.special.id,
      other.stock.id,
      other.employee.id,
      other.manager.id,
    ];
    const before = await rowsNaming(...ids);

    const seen = JSON.stringify(await readEverything(ours[role]));
    const heard = await tryEverything(ours[role], other, ours);

    expect(seen + heard).not.toMatch(new RegExp(['Hidden', ...ids].join('|')));
    expect(await rowsNaming(...ids)).toEqual(before);
    expect(
      await backend.sql(
        `select id from members where company_id = $1 and role = 'director'`,
        ours.id,
      ),
    ).toEqual([{ id: ours.director.id }]);
  },
);

test('an employee sees the menu and themselves, and changes nothing of their own restaurant', async () => {
  const ours = await companyOnShift(backend, 'Ours');
  const seen = await readEverything(ours.employee);
  expect(Object.keys(seen).sort()).toEqual([
    'answers',
    'assignments',
    'companies',
    'components',
    'items',
    'members',
    'menus',
    'restaurant_menus',
    'restaurants',
    'sold_out',
  ]);
  expect(seen.members.map(({ id }) => id)).toEqual([ours.employee.id]);
  expect(seen.answers.map(({ member_id }) => member_id)).toEqual([ours.employee.id]);

  const notTheirOwn = async () =>
    (await rowsNaming(ours.id)).filter((row) => !JSON.stringify(row).includes(ours.employee.id));
  const before = await notTheirOwn();
  await tryEverything(ours.employee, ours);
  expect(await notTheirOwn()).toEqual(before);
});

test('a deactivated manager’s token opens nothing, at once', async () => {
  const ours = await companyOnShift(backend, 'Hidden too');
  // Their own name is still theirs to download, so it must differ from the company's.
  const manager = await ours.hire('manager', { lastName: 'Former' });
  await call(manager, 'set_sold_out', {
    restaurant: ours.restaurant,
    item: ours.soup.id,
    is_sold_out: false,
  });
  await call(ours.director, 'set_member_active', { member: manager.id, active: false });
  const before = await rowsNaming(ours.id);

  expect(await call(manager, 'workspace')).toEqual({ standing: 'deactivated' });
  expect(await readEverything(manager)).toEqual({});
  expect(await tryEverything(manager, ours)).not.toContain('Hidden');
  expect(await rowsNaming(ours.id)).toEqual(before);
});

test('the site’s admin sees a list of companies, and no menu or staff', async () => {
  const admin = { client: await backend.adminClient() };
  expect(await call(admin, 'admin_companies', { search: 'Hidden', page_size: 50 })).toContainEqual({
    id: theirs.id,
    name: 'Hidden',
    restaurants: 1,
    people: 3,
    created_at: expect.any(String),
    lead_id: expect.any(String),
  });
  expect(await readEverything(admin)).toEqual({});
  expect(
    JSON.stringify(await call(admin, 'admin_export_person', { address: theirs.employee.email })),
  ).not.toContain('Hidden');

  const before = await rowsNaming(theirs.id);
  expect(await tryEverything(admin, theirs)).not.toContain('Hidden');
  expect(await rowsNaming(theirs.id)).toEqual(before);
});

test('a token whose session has ended opens nothing', async () => {
  const ours = await companyOnShift(backend, 'Ours');
  await ours.addMenu([dish({ name: 'Bread' })]);
  const { userId } = (await workspaceOf(ours.director)).member;
  await backend.sql('delete from auth.sessions where user_id = $1', userId);
  expect(await readEverything(ours.director)).toEqual({});
});
