import { busyCompany, call } from './company.ts';

/** Two restaurants with a manager each, which share a menu and an employee. */
export async function twoRestaurants(newAccount) {
  const company = await busyCompany(newAccount, 'Harbor');
  const { director, employee, menu, restaurant: harbor } = company;
  const annex = await company.addRestaurant('Annex');
  const restaurants = [harbor, annex];
  await call(director, 'share_menu', { menu, restaurants });
  await call(director, 'set_member_role', { member: employee.id, role: 'employee', restaurants });
  return { ...company, harbor, annex, annexManager: await company.hire('manager', { at: annex }) };
}

export const setActive = (person, { id }, active) =>
  call(person, 'set_member_active', { member: id, active });

export const join = (person, code) =>
  call(person, 'join_restaurant', { code, first_name: 'New', last_name: 'Server' });

/** The names of someone's restaurants, or why they have none. */
export async function reachOf(person) {
  const { standing, restaurants } = await call(person, 'workspace');
  return restaurants?.map(({ name }) => name) ?? standing;
}

/** The log as its screen reads it, the oldest first. */
export async function logOf({ client }) {
  return (await client.from('activity_log').select().order('id').throwOnError()).data;
}
