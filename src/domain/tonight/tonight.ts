import { hashOf } from '../hash.ts';
import { marksOf } from '../menu/diets.ts';
import { priceLine } from '../menu/item.ts';
import type { Reading, Workspace } from '../team/workspace.ts';
import { idsAt, servedToday, type Served } from './served-today.ts';

/** A restaurant's briefing for one of its days. */
export interface Tonight {
  day: string;
  note: string;
  /** Nothing while it is sold out. */
  pushed: Served | undefined;
  /** A special that has sold out is here, and under `soldOut` too. */
  specials: Served[];
  /** Each listing of a dish that is on several menus. */
  soldOut: Served[];
  runningLow: Served[];
  /** All that is served today, the specials first. */
  served: Served[];
  isEmpty: boolean;
  /** Changes whenever there is something new to read. */
  revision: string;
  /** The member's own, which may be of an earlier revision. */
  reading: Reading | undefined;
}

/** A new photo, or keeping it for longer, is nothing to read again. */
export const gistOf = (item: Served) => [
  item.name,
  item.description,
  item.ingredients,
  item.leaveOut,
  priceLine(item),
  Object.entries(marksOf(item)).sort(),
];

export function tonightAt(workspace: Workspace, { id }: { id: string }, today: string): Tonight {
  const isTonights = (one: { restaurantId: string; day: string }) =>
    one.restaurantId === id && one.day === today;
  const served = servedToday(workspace, id, today);
  const among = (ids: Set<string>) => served.filter((item) => ids.has(item.id));
  const specials = served.filter(({ isSpecial }) => isSpecial);
  const soldOut = among(idsAt(workspace.soldOut, id, today));
  const runningLow = among(idsAt(workspace.runningLow, id, today));
  const { note = '', pushedId } = workspace.briefings.find(isTonights) ?? {};
  const pushed = served.find((item) => item.id === pushedId && !soldOut.includes(item));

  const idsOf = (items: Served[]) => items.map((item) => item.id).sort();
  const said = [note, pushed?.id, specials.map(gistOf), idsOf(soldOut), idsOf(runningLow)];
  return {
    day: today,
    note,
    pushed,
    specials,
    soldOut,
    runningLow,
    served,
    isEmpty: !note && !pushed && specials.length + soldOut.length + runningLow.length === 0,
    revision: hashOf(JSON.stringify(said)),
    reading: workspace.readings.find(isTonights),
  };
}
