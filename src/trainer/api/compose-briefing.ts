// The manager's side of a briefing. Each call changes one thing, so two managers can work at once.
import * as z from 'zod/mini';
import type { Item } from '../../domain/menu/item.ts';
import { row } from '../../domain/rows.ts';
import { readingShape } from '../../domain/team/workspace.ts';
import { rpc } from './client.ts';
import { statedOf, type MenuItem, type Vouching } from './items.ts';

const text = z.string();

const pastSchema = z.array(
  row({
    id: text,
    menuId: text,
    name: text,
    price: z.nullable(z.number()),
    photo: z.nullable(text),
    lastDay: text,
  }),
);

const readersSchema = z.array(
  row({ id: text, firstName: text, lastName: text, reading: z.nullable(row(readingShape)) }),
);

export type PastSpecial = z.infer<typeof pastSchema>[number];
export type Reader = z.infer<typeof readersSchema>[number];

export async function saveSpecial(
  restaurantId: string,
  before: MenuItem,
  after: Item,
  { confirmed = {}, despite = [], isWordingOnly = false }: Vouching,
): Promise<void> {
  await rpc('save_special', {
    restaurant: restaurantId,
    version: before.version,
    stated: statedOf(before.version === 0 ? undefined : before, after),
    confirmed,
    despite,
    wording_only: isWordingOnly,
  });
}

/** One that had ended comes back with its warnings, and with nothing confirmed free. */
export async function serveSpecial(
  restaurantId: string,
  itemId: string,
  serving: 'tonight' | 'kept' | 'off',
): Promise<void> {
  await rpc('serve_special', { restaurant: restaurantId, item: itemId, serving });
}

/** The latest first. */
export const fetchPastSpecials = async (restaurantId: string) =>
  z.parse(pastSchema, await rpc('past_specials', { restaurant: restaurantId }));

/** Refused if a colleague has written another note than `was`. */
export async function saveNote(restaurantId: string, note: string, was: string): Promise<void> {
  await rpc('save_briefing_note', { restaurant: restaurantId, note, was });
}

/** Likewise. With no item, nothing is pushed. */
export async function pushItem(restaurantId: string, itemId?: string, was?: string): Promise<void> {
  await rpc('push_item', { restaurant: restaurantId, item: itemId, was });
}

/** Everyone who works there, by name, with what they have read today. */
export const fetchReaders = async (restaurantId: string) =>
  z.parse(readersSchema, await rpc('briefing_readers', { restaurant: restaurantId }));
