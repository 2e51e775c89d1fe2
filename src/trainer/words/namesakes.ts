import { namesakeNotes, namesOfChosen, withNote } from '../../domain/menu/namesakes.ts';
import type { Listing } from '../../domain/menu/served-items.ts';
import { priceLine } from './items.ts';
import { specialNote } from './special.ts';

/** By id, what tells an item from the others of its name, where some may be specials. */
export const notesAmong = (items: Listing[]) => namesakeNotes(items, priceLine, specialNote());

export function namerAmong(items: Listing[]) {
  const notes = notesAmong(items);
  return ({ id, name }: Listing) => withNote(name, notes.get(id));
}

export const namesAmong = (items: Listing[], some: Listing[]) =>
  namesOfChosen(items, new Set(some.map(({ id }) => id)), priceLine, specialNote());
