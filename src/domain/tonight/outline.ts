import { hashOf } from '../hash.ts';
import type { Served } from './served-today.ts';
import { gistOf, type Tonight } from './tonight.ts';

/** As much of a briefing as it takes to say later what has changed. */
export interface Outline {
  revision: string;
  /** A hash, or nothing when there was no note. */
  note: string;
  specials: { id: string; name: string; gist: string }[];
  pushed: string[];
  soldOut: string[];
  runningLow: string[];
}

const idsOf = (items: Served[]) => items.map(({ id }) => id);

export const gistHash = (special: Served) => hashOf(JSON.stringify(gistOf(special)));

export const outlineOf = ({ revision, note, specials, pushed, ...short }: Tonight): Outline => ({
  revision,
  note: note && hashOf(note),
  specials: specials.map((one) => ({ id: one.id, name: one.name, gist: gistHash(one) })),
  pushed: pushed ? [pushed.id] : [],
  soldOut: idsOf(short.soldOut),
  runningLow: idsOf(short.runningLow),
});
