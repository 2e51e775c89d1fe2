import { restaurantDay } from '../../src/domain/days.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { tonightAt } from '../../src/domain/tonight/tonight.ts';
import { call, dish, workspaceOf } from './company.ts';

/** A restaurant's briefing as one of its managers works on it. */
export function briefingOf({ director, restaurant: first }, person = director, restaurant = first) {
  const send = (name, parameters) => call(person, name, { restaurant, ...parameters });
  return {
    send,

    /** Whatever it marks free is confirmed. */
    async post(details) {
      const special = dish(details);
      const confirmed = Object.fromEntries(
        Object.entries({ ...special.allergens, ...special.diets }).filter(([, status]) =>
          ['free', 'removable'].includes(status),
        ),
      );
      await send('save_special', { stated: itemRow(special), version: 0, confirmed });
      return special;
    },

    serve: ({ id }, serving) => send('serve_special', { item: id, serving }),

    stock: ({ id }, stock, is_kept) => send('set_stock', { item: id, stock, is_kept }),

    /** As a phone works it out now. */
    async read(reader = person) {
      const workspace = await workspaceOf(reader);
      const here = workspace.restaurants.find(({ id }) => id === restaurant);
      return tonightAt(workspace, here, restaurantDay(here.timeZone, Date.now()));
    },
  };
}

/** As if all of a company's briefings had been written that many days earlier. */
export async function ageBriefings(sql, company, days = 1) {
  const where = `where company_id = '${company.id}'`;
  await sql(`update specials set last_day = last_day - ${days} ${where}`);
  await sql(`update sold_out set ends_on = ends_on - ${days} ${where}`);
  for (const table of ['briefings', 'briefing_readings'])
    await sql(
      `update ${table} set day = day - ${days}, created_at = created_at - interval '${days} days' ${where}`,
    );
}

/** A time zone in which it is now about midday, so that no day turns during a test. */
export function middayZone() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}
