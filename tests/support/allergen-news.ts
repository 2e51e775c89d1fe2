import notices from '../../netlify/functions/notices.ts';
import { blankItem } from '../../src/domain/menu/item.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { call, dish, newCompany, workspaceOf } from './company.ts';
import { kitchenOf } from './kitchen.ts';

export const named = (name, allergens = { milk: 'contains' }, more = {}) =>
  dish({ name, allergens, ...more });

export const dishes = (count, allergens) =>
  Array.from({ length: count }, (_, at) => named(`Dish ${at + 10}`, allergens));

/** Posts a special with nothing marked, and answers what marks it and what serves it. */
export async function postSpecial({ director, restaurant }, name, confirmed = {}) {
  const id = crypto.randomUUID();
  const stated = itemRow({ ...blankItem(id, 'dish'), name });
  await call(director, 'save_special', { restaurant, stated, version: 0, confirmed });
  return {
    serve: (serving) => call(director, 'serve_special', { restaurant, item: id, serving }),
    async mark(allergens) {
      const { version } = (await workspaceOf(director)).specials.find((one) => one.id === id);
      const stated = { id, allergens };
      await call(director, 'save_special', { restaurant, stated, version, confirmed: {} });
    },
  };
}

export const allergenNewsOn = (backend) => ({
  async serving(items) {
    const company = await newCompany(backend.newAccount);
    const menu = await company.addMenu(items);
    const server = await company.hire();
    return { ...company, menu, server, kitchen: kitchenOf(company) };
  },

  /** What is queued for someone, each as its count and "Soup: milk eggs" for each dish that it names. */
  async queuedFor({ id }) {
    const rows = await backend.sql(
      `select payload from outbox
       where member_id = $1 and kind like '%.allergens' and expires_at > now() order by created_at`,
      id,
    );
    return rows.map(({ payload: { facts } }) => [
      facts.count,
      ...facts.dishes.map(({ name, allergens }) => `${name}: ${allergens.join(' ')}`),
    ]);
  },

  subjectsTo: ({ email }) =>
    backend.smtp
      .mailTo(email)
      .map(({ subject }) => subject.replace('Allergens changed at Test Bistro: ', '')),

  /** As a manager's app does after a save. */
  sendNow: async ({ client }) =>
    backend.call(notices, { body: {}, headers: await backend.headersOf(client) }),

  minutesPass: (minutes) =>
    backend.sql(
      `update allergen_announcements set
         told_at = told_at - gap, changed_at = changed_at - gap, marked_at = marked_at - gap, run_at = run_at - gap
       from make_interval(mins => $1::integer) gap`,
      minutes,
    ),
});
