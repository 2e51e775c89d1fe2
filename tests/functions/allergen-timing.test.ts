import { expect, test } from 'vitest';
import sweep from '../../netlify/functions/sweep.ts';
import { allergenNewsOn, dishes, named, postSpecial } from '../support/allergen-news.ts';
import { useBackend } from '../support/backend.ts';
import { call } from '../support/company.ts';
import { kitchenOf } from '../support/kitchen.ts';
import { startPushService, subscribe } from '../support/push.ts';

const backend = useBackend({ ALLOW_PRIVATE_WEBHOOKS: 'true' });
const { serving, subjectsTo, sendNow, minutesPass } = allergenNewsOn(backend);

/** `server` hears by mail, and a colleague on `phone`. */
async function onShift(items) {
  const company = await serving(items);
  const device = (await startPushService()).newPhone();
  const phone = await subscribe(backend, await company.hire(), device);
  return {
    ...company,
    phone,
    pushed: () => phone.messages.map(({ body }) => body.split('. Check')[0]),
    async mark(name, marks) {
      await company.kitchen.dish(name, { marks });
      await sendNow(company.director);
    },
  };
}

test('twenty saves in a row are each pushed at once, and are one mail at once and one from two sweeps', async () => {
  const items = dishes(20);
  const { server, phone, pushed, mark } = await onShift(items);
  for (const [at, { name }] of items.entries()) {
    await mark(name, { soy: 'contains' });
    expect(pushed()).toHaveLength(at + 1);
  }
  expect(pushed().at(-1)).toBe('Dish 29 (soy), Dish 28 (soy), Dish 27 (soy) and 17 more');
  expect(new Set(phone.messages.map(({ tag }) => tag)).size).toBe(1);
  expect(subjectsTo(server)).toEqual(['Dish 10']);

  await Promise.all([sweep(), sweep()]);
  await sweep();
  expect(subjectsTo(server)).toEqual(['Dish 10', 'Dish 29 and 19 more']);
  expect(pushed()).toHaveLength(20);

  await minutesPass(6);
  await mark('Dish 10', { fish: 'contains' });
  expect(subjectsTo(server).at(-1)).toBe('Dish 10 and 19 more');
  expect(pushed().at(-1)).toMatch(/^Dish 10 \(fish and soy\), Dish 29/);

  // What it no longer repeats, it must not replace.
  await minutesPass(55);
  await mark('Dish 11', { fish: 'contains' });
  expect(pushed().at(-1)).toBe('Dish 11 (fish)');
  expect(phone.messages.at(-1).tag).not.toBe(phone.messages[0].tag);
});

test('a push that is waiting for a retry does not replace a later one', async () => {
  const { phone, pushed, mark } = await onShift(dishes(2));
  phone.status = 503;
  await mark('Dish 10', { soy: 'contains' });
  phone.status = 201;
  await mark('Dish 11', { soy: 'contains' });
  await backend.sql('update outbox set next_attempt_at = now()');
  await sweep();
  expect(pushed()).toEqual(['Dish 11 (soy) and Dish 10 (soy)']);
});

test('mail that stands in for refused pushes is gathered too', async () => {
  const { hire, mark } = await onShift(dishes(4));
  const cook = await hire();
  await subscribe(backend, cook, (await startPushService()).newPhone(403));
  for (const { name } of dishes(4)) await mark(name, { soy: 'contains' });
  await sweep();
  expect(subjectsTo(cook)).toEqual(['Dish 10', 'Dish 13 and 3 more']);
});

test('a special’s first warning goes at once, whatever was just saved, and is told from the dish of its name', async () => {
  const company = await onShift([named('Branzino', {})]);
  const { server, director, restaurant, pushed, mark } = company;
  const special = await postSpecial(company, 'Branzino');
  await mark('Branzino', { peanuts: 'contains' });
  await special.mark({ peanuts: 'contains' });
  await sendNow(director);
  expect(pushed()).toEqual([
    'Branzino (peanuts)',
    'Special: Branzino (peanuts) and Branzino (peanuts)',
  ]);
  await sweep();
  expect(subjectsTo(server)).toEqual(['Branzino', 'Special: Branzino and 1 more']);

  await special.serve('off');
  expect((await call(server, 'recent_allergen_changes', { restaurant })).items).toMatchObject([
    { name: 'Branzino', is_special: true, is_served: false, allergens: { peanuts: 'contains' } },
    { name: 'Branzino', is_special: false, is_served: true },
  ]);
});

test('after the first, a new menu’s first marks wait for a pause, unless a correction joins them', async () => {
  const { server, pushed, mark } = await onShift(dishes(6, {}));
  for (const name of ['Dish 10', 'Dish 11', 'Dish 12']) {
    await mark(name, { milk: 'contains' });
    await minutesPass(6);
    await sweep();
  }
  expect(pushed()).toEqual(['Dish 10 (milk)']);
  await minutesPass(10);
  await sweep();
  expect(subjectsTo(server)).toEqual(['Dish 10', 'Dish 12 and 2 more']);

  await mark('Dish 13', { milk: 'contains' });
  await mark('Dish 14', { milk: 'contains' });
  expect(pushed()).toHaveLength(3);
  await mark('Dish 10', { fish: 'contains' });
  expect(pushed().at(-1)).toMatch(/^Dish 10 \(fish and milk\), Dish 14 \(milk\), Dish 13/);
});

test('one unmarked dish does not wait for a correction before it, nor one whose marks were all withdrawn', async () => {
  const items = [named('Soup', { soy: 'free' }), named('Tart', {})];
  const { pushed, mark } = await onShift(items);
  await mark('Soup', { soy: 'unknown' });
  await mark('Tart', { eggs: 'contains' });
  await mark('Soup', { soy: 'contains' });
  expect(pushed()).toEqual([
    'Soup (soy)',
    'Tart (eggs) and Soup (soy)',
    'Soup (soy) and Tart (eggs)',
  ]);
});

test('a manager hears of a colleague’s change, and a director of every restaurant’s', async () => {
  const company = await serving(dishes(2));
  const [chef, manager] = [await company.hire('manager'), await company.hire('manager')];
  await backend.sql('delete from assignments where member_id = $1', company.director.id);
  await kitchenOf(company, chef).dish('Dish 10', { marks: { soy: 'contains' } });
  await kitchenOf(company, manager).dish('Dish 11', { marks: { soy: 'contains' } });
  await sweep();
  expect([chef, manager, company.director].map((one) => subjectsTo(one).sort())).toEqual([
    ['Dish 11 and 1 more'],
    ['Dish 10'],
    ['Dish 10', 'Dish 11 and 1 more'],
  ]);
});
