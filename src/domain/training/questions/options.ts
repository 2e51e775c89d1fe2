import { nameKey } from '../../menu/fold.ts';
import { shuffled, type Random } from '../../random.ts';
import { isByTheGlass } from '../stage-defaults.ts';
import type { TaughtItem } from '../taught-item.ts';
import type { Asking, Option, Reply } from './question.ts';

export const WRONG_OPTIONS = 3;

export function optionsOf(right: Reply[], wrong: Reply[], random: Random): Option[] {
  const options = [
    ...right.map((reply) => ({ reply, isRight: true })),
    ...wrong.map((reply) => ({ reply, isRight: false })),
  ];
  return shuffled(options, random);
}

/** The other items, with those most easily taken for this one first. */
export function lookalikes({ item, menu, random }: Asking): TaughtItem[] {
  const likeness = (other: TaughtItem) =>
    4 * Number(other.kind === item.kind) +
    2 * Number(isByTheGlass(other) === isByTheGlass(item)) +
    Number(other.section === item.section);
  return shuffled(
    menu.filter(({ id }) => id !== item.id),
    random,
  ).sort((a, b) => likeness(b) - likeness(a));
}

/** The first few texts or items that are certainly wrong, no two of them the same. */
export function wrongOnes<T extends string | TaughtItem>(
  candidates: T[],
  couldBeTrue: (candidate: T) => boolean,
  count = WRONG_OPTIONS,
): T[] {
  const chosen = new Map<string, T>();
  for (const candidate of candidates) {
    if (chosen.size === count) break;
    const key = typeof candidate === 'string' ? nameKey(candidate) : candidate.id;
    if (!chosen.has(key) && !couldBeTrue(candidate)) chosen.set(key, candidate);
  }
  return [...chosen.values()];
}
