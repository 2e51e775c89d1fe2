import { deliverNoticesAfter } from '../../netlify/lib/outbox/notices.ts';
import { queueReminders } from '../../netlify/lib/reminders/queue.ts';
import { call, dish, newCompany } from './company.ts';

export const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
export const NO_QUIET_HOURS = { quiet_from: '04:00', quiet_until: '04:00' };

/** A zone in which it is now between noon and one, far from the night and from the day's turn. */
export function zoneAtNoon() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

export async function restaurantIn(newAccount, timeZone, hours = {}) {
  const company = await newCompany(newAccount, { timeZone });
  const dishes = ['Soup', 'Salad', 'Tart'].map((name) =>
    dish({ name, price: 8, allergens: { milk: 'contains' } }),
  );
  const menu = await company.addMenu(dishes);
  const setHours = (changes, restaurant = company.restaurant) =>
    call(company.director, 'change_reminder_hours', { restaurant, changes });
  await setHours(hours);
  const choose = (person, time, days = EVERY_DAY, restaurant = company.restaurant) =>
    call(person, 'choose_reminders', { restaurant, days, time_of_day: time });

  async function hireFor(time, days) {
    const person = await company.hire();
    await choose(person, time, days);
    return person;
  }
  return { ...company, dishes, menu, setHours, choose, hireFor };
}

/** Queues what is due at each step from one moment until another, and delivers it. Answers who got one when. */
export async function sweepBetween(backend, from, until, stepMinutes = 5) {
  const sent = [];
  for (let now = Date.parse(from); now <= Date.parse(until); now += stepMinutes * 60_000) {
    await queueReminders(now);
    const queued = await backend.sql(
      `select member_id, extract(epoch from expires_at)::float8 as expiry from outbox where member_id is not null`,
    );
    for (const { member_id: id, expiry } of queued)
      sent.push({ id, at: minuteOf(now), expires: minuteOf(expiry * 1000) });
    if (queued.length > 0) await deliverNoticesAfter();
  }
  return sent;
}

const minuteOf = (time) => `${new Date(time).toISOString().slice(0, 16)}Z`;
