import { itemRow } from '../../src/domain/rows.ts';
import { SAMPLE_RESTAURANT, sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import type { LocalInfo } from '../local/stack.ts';
import { newAccount, type Account } from './accounts.ts';

/** The sample as a company with no menu yet. Answers its director. */
export async function foundSampleRestaurant(local: LocalInfo): Promise<Account> {
  const director = await newAccount(local);
  await resultOf(
    director.client.rpc('create_company', {
      name: SAMPLE_RESTAURANT,
      time_zone: 'UTC',
      first_name: 'The',
      last_name: 'Owner',
    }),
  );
  return director;
}

/** What a manager adds to a printed menu: ingredients, pairings, and what each item contains. */
export async function addKitchenDetails(director: Account): Promise<void> {
  const { items } = await director.workspace();
  const idOf = new Map(items.map(({ name, id }) => [name, id]));
  for (const item of items) {
    const sample = sampleMenu.find(({ name }) => name === item.name);
    if (!sample) throw new Error(`The printed menu was misread: it has no "${item.name}".`);
    const marks = Object.entries(sample.allergens).filter(([, status]) => status !== 'free');
    const stated = itemRow({
      ...sample,
      id: item.id,
      section: item.section,
      allergens: Object.fromEntries(marks),
      diets: {},
      // A note added today would be news to trainees whose lessons are dated earlier.
      leaveOut: '',
      pairings: sample.pairings.filter((name) => idOf.has(name)),
    });
    const confirmed = Object.fromEntries(marks.filter(([, status]) => status === 'removable'));
    await resultOf(
      director.client.rpc('save_item', {
        menu: item.menuId,
        version: item.version,
        stated,
        confirmed,
      }),
    );
  }
}
