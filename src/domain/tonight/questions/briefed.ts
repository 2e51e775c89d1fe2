import { taughtItems } from '../../training/taught-item.ts';
import type { Served } from '../served-today.ts';
import type { Tonight } from '../tonight.ts';
import type { Briefed } from './tonight-question.ts';

export function briefedOn({ served, note, ...tonight }: Tonight): Briefed {
  const pushed = tonight.pushed ? [tonight.pushed] : [];
  // Listings that nothing tells apart become one item, under the id of the first.
  const named = [...tonight.specials, ...pushed, ...tonight.soldOut, ...tonight.runningLow];
  const menu = taughtItems([...new Set([...named, ...served])]);
  const among = (listings: Served[]) => {
    const ids = new Set(listings.map(({ id }) => id));
    return menu.filter(({ id }) => ids.has(id));
  };
  const soldOut = among(tonight.soldOut);
  return {
    menu,
    note: note.trim(),
    specials: among(tonight.specials),
    pushed: among(pushed),
    soldOut,
    runningLow: among(tonight.runningLow).filter((item) => !soldOut.includes(item)),
  };
}
