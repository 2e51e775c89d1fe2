import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { blankItem } from '../../src/domain/menu/item.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';

/** Calls a database function as someone, and throws its error. */
export async function call({ client }, name, parameters) {
  const { data, error } = await client.rpc(name, parameters);
  if (error) throw Object.assign(new Error(`${name}: ${error.message}`), { code: error.code });
  return data;
}

export const workspaceOf = async (person) =>
  z.parse(workspaceSchema, await call(person, 'workspace'));

export const dish = (details) => ({ ...blankItem(randomUUID(), 'dish'), ...details });

/** A company made as its director would make it. `newAccount` answers `{ email, password, client }`. */
export async function newCompany(
  newAccount,
  { name = 'Test Bistro', timeZone = 'America/Chicago' } = {},
) {
  const director = await newAccount();
  await call(director, 'create_company', {
    name,
    time_zone: timeZone,
    first_name: 'Director',
    last_name: name,
  });
  const { company, member, restaurants } = await workspaceOf(director);
  Object.assign(director, { id: member.id });
  const [{ id: restaurant }] = restaurants;

  const made = {
    id: company.id,
    name,
    director,
    restaurant,

    async addRestaurant(restaurantName) {
      const id = randomUUID();
      await call(director, 'save_restaurant', {
        restaurant: id,
        name: restaurantName,
        time_zone: timeZone,
      });
      return id;
    },

    async joinCode(at = restaurant) {
      const { data } = await director.client
        .from('join_links')
        .select()
        .eq('restaurant_id', at)
        .throwOnError();
      return data[0].code;
    },

    async hire(role = 'employee', { at = restaurant, firstName = role, lastName = name } = {}) {
      const person = await newAccount();
      await call(person, 'join_restaurant', {
        code: await made.joinCode(at),
        first_name: firstName,
        last_name: lastName,
      });
      const { id } = (await workspaceOf(person)).member;
      if (role !== 'employee')
        await call(director, 'set_member_role', { member: id, role, restaurants: [at] });
      return { ...person, id };
    },

    /** Imports the items, then confirms whatever they mark free. */
    async addMenu(items, { at = restaurant, menuName = `${name} menu` } = {}) {
      const menu = randomUUID();
      const stated = items.map((item) => ({
        ...item,
        id: z.safeParse(z.guid(), item.id).data ?? randomUUID(),
      }));
      await call(director, 'import_items', {
        menu,
        revision: 0,
        stated_items: stated.map(itemRow),
        removed: [],
        name: menuName,
        restaurant: at,
      });
      const confirmations = stated
        .map(({ id, allergens }) => ({
          id,
          version: 1,
          allergens: Object.keys(allergens).filter((key) => allergens[key] === 'free'),
        }))
        .filter(({ allergens }) => allergens.length > 0);
      await call(director, 'confirm_free', { menu, confirmations });
      return menu;
    },

    item: async (itemName) =>
      (await workspaceOf(director)).items.find((item) => item.name === itemName),

    async edit(itemName, changes, confirmed = {}) {
      const item = await made.item(itemName);
      await call(director, 'save_item', {
        menu: item.menuId,
        version: item.version,
        stated: itemRow({ ...item, ...changes }),
        confirmed,
      });
      return made.item(changes.name ?? itemName);
    },
  };
  return made;
}

/** A company with a row in every one of the trainer's tables. */
export async function busyCompany(newAccount, name) {
  const company = await newCompany(newAccount, { name });
  return { ...company, ...(await busyRestaurant(company, company.restaurant, name)) };
}

export async function busyRestaurant(company, restaurant, name) {
  const item = dish({ name: `${name} soup`, ingredients: 'leeks' });
  const menu = await company.addMenu([item], { at: restaurant, menuName: `${name} menu` });
  await call(company.director, 'set_sold_out', { restaurant, item: item.id, is_sold_out: true });
  const employee = await company.hire('employee', { at: restaurant, lastName: name });
  const manager = await company.hire('manager', { at: restaurant, lastName: name });
  for (const person of [employee, manager]) await sendAnswers(person, [unsent(item, restaurant)]);
  await call(manager, 'sign_off', {
    id: randomUUID(),
    restaurant,
    member: employee.id,
    job: 'server',
    stage: 1,
    questions: ['What is in the soup?'],
  });
  const stock = { id: randomUUID(), kind: 'recipe', name: `${name} stock` };
  const stated = { ...stock, version: 0 };
  await call(company.director, 'save_component', {
    restaurant,
    stated,
    confirmed: { soy: 'free' },
  });
  return { restaurant, menu, stock, soup: item, employee, manager };
}

/** An answer as a phone sends it. */
export function unsent(item, restaurantId, details) {
  const answer = {
    fact: `${item.id}:allergens`,
    version: 'u',
    outcome: 'right',
    at: Date.now() - 1000,
    activeMs: 8000,
  };
  return { id: randomUUID(), restaurantId, ...answer, ...details };
}

export const sendAnswers = (person, answers, after = 0) =>
  call(person, 'sync_answers', { member: person.id, unsent: answers, after_number: after });
