import { randomUUID } from 'node:crypto';
import { restaurantDay } from '../../src/domain/days.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { busyCompany, call, dish } from './company.ts';

export const todayInChicago = () => restaurantDay('America/Chicago', Date.now());

/** Gives a busy restaurant a row in each table of briefings and notices. */
export async function withShift(backend, busy, name) {
  const { restaurant, manager, employee } = busy;
  const special = dish({ name: `${name} special` });
  await call(manager, 'save_special', {
    restaurant,
    stated: itemRow(special),
    version: 0,
    confirmed: {},
  });
  await call(manager, 'save_briefing_note', { restaurant, note: `${name} note`, was: '' });
  await call(employee, 'mark_briefing_read', { restaurant, day: todayInChicago(), revision: 'a' });
  await call(employee, 'choose_reminders', { restaurant, days: [1], time_of_day: '15:00' });
  await backend.sql(
    `select save_push_subscription(sessions.id, 'push.test', $2, repeat('A', 87), repeat('A', 22), 10)
     from members join auth.sessions using (user_id) where members.id = $1`,
    employee.id,
    `https://push.test/${randomUUID()}`,
  );
  await backend.sql(
    `with change as (
       insert into allergen_changes (company_id, item_id, was)
       select company_id, id, '{"milk": "free"}' from items where id = $2
     ), announcement as (
       insert into allergen_announcements (restaurant_id, company_id, is_urgent)
       select id, company_id, false from restaurants where id = $1
     )
     insert into weekly_reports (restaurant_id, company_id, day, leased_until)
     select id, company_id, '2020-01-06', now() from restaurants where id = $1`,
    restaurant,
    busy.soup.id,
  );
  return { ...busy, special };
}

export const companyOnShift = async (backend, name) =>
  withShift(backend, await busyCompany(backend.newAccount, name), name);
