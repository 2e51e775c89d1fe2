import { allWithin } from '../menu/component.ts';
import { anyOf, fold } from '../menu/fold.ts';
import type { Listing } from '../menu/served-items.ts';
import { grapesIn, type Grape } from './grapes.ts';
import { termsIn, type Term } from './terms.ts';

/** Something of the reference that a lesson can teach. */
export type Entry = { is: 'grape'; id: Grape } | { is: 'term'; id: Term };

/** Such a wine is no example of what its grape is like. */
const UNLIKE_ITS_GRAPE = anyOf(
  'white (?:zin|zinfandel|merlot)|rose|rosado|rosato|blush|ice ?wine|dessert|port|blanc de noirs',
);

/** Where the kitchen has its own recipe of a term's name, that recipe says what it is. */
export function entriesIn(item: Listing): Entry[] {
  if (item.kind === 'wine' && UNLIKE_ITS_GRAPE.test(fold(`${item.name} ${item.section}`)))
    return [];
  if (item.kind === 'wine') return grapesIn(item).map((id) => ({ is: 'grape', id }));
  const ours = allWithin(item.held ?? []).flatMap(({ name }) =>
    termsIn({ name, description: '', ingredients: '' }),
  );
  return termsIn(item).flatMap((id) => (ours.includes(id) ? [] : { is: 'term', id }));
}
