import type { Served } from './served-today.ts';
import type { Tonight } from './tonight.ts';

const namesOf = (items: Served[]) => [...new Set(items.map(({ name }) => name))];

function notIn(others: Served[], items: Served[]): Served[] {
  const ids = new Set(others.map(({ id }) => id));
  return items.filter(({ id }) => !ids.has(id));
}

/** A change to one of its components reaches its marks and not its version. */
const isSame = (a: Served, b: Served) =>
  a.id === b.id &&
  a.version === b.version &&
  JSON.stringify(a.allergens) === JSON.stringify(b.allergens);

/** What to point out to someone who had the briefing open as it changed. Items are given by name. */
export function whatChanged(before: Tonight, after: Tonight) {
  const added = notIn(before.specials, after.specials);
  const edited = notIn(added, after.specials).filter(
    (special) => !before.specials.some((former) => isSame(former, special)),
  );
  const noLongerSoldOut = notIn(after.soldOut, before.soldOut);
  const unserved = notIn(after.served, noLongerSoldOut);
  return {
    added: namesOf(added),
    edited: namesOf(edited),
    ended: namesOf(notIn(after.specials, before.specials)),
    soldOut: namesOf(notIn(before.soldOut, after.soldOut)),
    backOn: namesOf(notIn(unserved, noLongerSoldOut)),
    runningLow: namesOf(notIn(before.runningLow, after.runningLow)),
    pushed: after.pushed && after.pushed.id !== before.pushed?.id ? [after.pushed.name] : [],
    hasNewNote: after.note !== '' && after.note !== before.note,
  };
}
