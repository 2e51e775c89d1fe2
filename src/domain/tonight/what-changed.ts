import { gistHash, outlineOf, type Outline } from './outline.ts';
import type { Tonight } from './tonight.ts';

/** What to point out to someone who read an earlier briefing. A special that has ended is only a name. */
export function whatChanged(before: Outline, after: Tonight) {
  const now = outlineOf(after);
  const among = (ids: string[], ...but: string[][]) => {
    const [wanted, unwanted] = [new Set(ids), new Set(but.flat())];
    return after.served.filter(({ id }) => wanted.has(id) && !unwanted.has(id));
  };
  const gists = new Map(before.specials.map(({ id, gist }) => [id, gist]));
  return {
    added: after.specials.filter(({ id }) => !gists.has(id)),
    edited: after.specials.filter(
      (one) => gists.has(one.id) && gists.get(one.id) !== gistHash(one),
    ),
    ended: before.specials
      .filter(({ id }) => !after.specials.some((one) => one.id === id))
      .map(({ name }) => name),
    soldOut: among(now.soldOut, before.soldOut),
    backOn: among(before.soldOut, now.soldOut),
    runningLow: among(now.runningLow, before.runningLow),
    restocked: among(before.runningLow, now.runningLow, now.soldOut),
    pushed: among(now.pushed, before.pushed),
    unpushed: among(before.pushed, now.pushed, now.soldOut),
    hasNoteChanged: now.note !== before.note,
  };
}
