import { allergensThatAre } from '../menu/allergens.ts';
import { nameKey } from '../menu/fold.ts';
import type { Item } from '../menu/item.ts';
import { whatToLeaveOut } from '../menu/leave-out.ts';

// A name and what to leave out come with an item's other facts, and no answer says which of them a
// person saw. So each is a fact only once it has changed, and only for those who met it before.

export const REWORDED_TOPICS = ['name', 'leaveOut'] as const;

export type RewordedTopic = (typeof REWORDED_TOPICS)[number];

/** What a field said between two times. The database keeps these. */
export interface FormerWording {
  field: RewordedTopic;
  text: string;
  since: number;
  until: number;
}

/** Capitals, spacing and punctuation can change without anything to relearn. */
export const gistOf = (text: string) => nameKey(text).replaceAll(' ', '');

/** As staff read it. */
export const wordingOf = (item: Item, topic: RewordedTopic) =>
  topic === 'name' ? item.name : whatToLeaveOut(item);

/** The times when the topic said something else, the oldest first. */
export function rewordings(
  item: Item & { formerWording: FormerWording[] },
  topic: RewordedTopic,
): FormerWording[] {
  return item.formerWording
    .filter(({ field }) => field === topic)
    .filter(() => topic === 'name' || allergensThatAre('removable', item).length > 0)
    .map((former) => ({ ...former, text: wordingOf({ ...item, [topic]: former.text }, topic) }))
    .filter(({ text }) => gistOf(text) !== gistOf(wordingOf(item, topic)));
}

/** Each different thing that the topic has said, the newest first. */
export function formerTexts(...asked: Parameters<typeof rewordings>): string[] {
  const newestFirst = rewordings(...asked)
    .flatMap(({ text }) => text || [])
    .toReversed();
  return [...Map.groupBy(newestFirst, gistOf).values()].flatMap(([text]) => text ?? []);
}
