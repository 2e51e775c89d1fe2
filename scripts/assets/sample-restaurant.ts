import { randomUUID } from 'node:crypto';
import { createClient } from '@supabase/supabase-js';
import type { Page } from 'playwright';
import * as z from 'zod/mini';
import { CLIENT_OPTIONS } from '../../netlify/lib/database.ts';
import { allergensThatAre } from '../../src/domain/menu/allergens.ts';
import type { Item } from '../../src/domain/menu/item.ts';
import { SAMPLE_RESTAURANT, sampleMenu } from '../../src/domain/menu/sample-menu.ts';
import { itemRow } from '../../src/domain/rows.ts';
import { workspaceSchema } from '../../src/domain/team/workspace.ts';
import type { Database } from '../../src/lib/database-types.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import type { LocalInfo } from '../local/stack.ts';

const EDITS: Record<string, (item: Item) => Partial<Item>> = {
  'Chocolate Tart': ({ allergens }) => ({ allergens: { ...allergens, peanuts: 'may_contain' } }),
  Sancerre: () => ({ glassPrice: 18 }),
};
const SOLD_OUT = ['Pan-Roasted Halibut'];

/** Makes the sample a company, with two changes and a sold-out dish, and signs its director in on the page. */
export async function manageSampleRestaurant(page: Page, local: LocalInfo): Promise<void> {
  const credentials = local.admin ?? { email: '', password: '' };
  const client = createClient<Database>(local.supabaseUrl, local.publishableKey, CLIENT_OPTIONS);
  const workspace = async () => z.parse(workspaceSchema, await resultOf(client.rpc('workspace')));
  await client.auth.signInWithPassword(credentials);
  await resultOf(
    client.rpc('create_company', {
      name: SAMPLE_RESTAURANT,
      time_zone: 'UTC',
      first_name: 'The',
      last_name: 'Director',
    }),
  );

  const restaurant = (await workspace()).restaurants[0]?.id ?? '';
  const menu = randomUUID();
  const items = sampleMenu.map((item) => ({ ...item, id: randomUUID() }));
  await resultOf(
    client.rpc('import_items', {
      menu,
      name: 'Dinner',
      restaurant,
      revision: 0,
      stated_items: items.map(itemRow),
      removed: [],
    }),
  );
  const confirmations = items
    .map((item) => ({ id: item.id, version: 1, allergens: allergensThatAre('free', item) }))
    .filter(({ allergens }) => allergens.length > 0);
  await resultOf(client.rpc('confirm_free', { menu, confirmations }));

  for (const item of (await workspace()).items) {
    const edit = EDITS[item.name];
    if (edit) {
      const stated = itemRow({ ...item, ...edit(item) });
      await resultOf(
        client.rpc('save_item', { menu, version: item.version, stated, confirmed: {} }),
      );
    }
    if (SOLD_OUT.includes(item.name))
      await resultOf(client.rpc('set_sold_out', { restaurant, item: item.id, is_sold_out: true }));
  }

  await page.goto(`${local.siteUrl}/app/menu`);
  await page.getByLabel('Email').fill(credentials.email);
  await page.getByLabel('Password').fill(credentials.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('navigation', { name: 'Trainer' }).waitFor();
}
