import { CATEGORY_KEYS, type CategoryKey } from './categories.ts';
import type { Scores } from './scoring.ts';

const MAX_ADVICE = 3;

/** Each message opens with the action as a sentence of its own, which reports set in bold. */
export const adviceByCategory: Record<CategoryKey, { threshold: number; message: string }> = {
  menu: {
    threshold: 70,
    message:
      'Quiz three dishes before every shift. Ask each server for the ingredients and allergens ' +
      'from memory, and ask again tomorrow for any they miss.',
  },
  training: {
    threshold: 65,
    message:
      'Write a one-page plan for a new hire’s first week. Give each day one section of the menu, ' +
      'and end the day with five questions on it.',
  },
  service: {
    threshold: 75,
    message:
      'Agree on one sentence for each of your ten best sellers. Post the list by the pass and ' +
      'have a different server say them aloud at each briefing.',
  },
  upsell: {
    threshold: 70,
    message:
      'Pair each of your five best-selling dishes with one wine by the glass. Have servers offer ' +
      'it by name with every order, and count the yeses at close.',
  },
  updates: {
    threshold: 65,
    message:
      'Taste every new dish two days before it goes live. Hand out its ingredients and allergens ' +
      'at the tasting, and quiz the team on launch day.',
  },
  feedback: {
    threshold: 75,
    message:
      'Read last week’s reviews at Monday’s briefing. Pick the one comment about service that ' +
      'stings most, and practice a better answer together.',
  },
};

/** What a report says in place of advice when no category is under its threshold. */
export const NO_ADVICE =
  'No category needs urgent work. Keep your routines, and take the assessment again after your ' +
  'next menu change.';

/** One message for each of the three lowest categories under their thresholds. */
export function adviceFor({ categories }: Scores): string[] {
  return CATEGORY_KEYS.filter((key) => categories[key] < adviceByCategory[key].threshold)
    .sort((a, b) => categories[a] - categories[b])
    .slice(0, MAX_ADVICE)
    .map((key) => adviceByCategory[key].message);
}

export function splitAdvice(message: string): { action: string; detail: string } {
  const end = message.indexOf('. ') + 1 || message.length;
  return { action: message.slice(0, end), detail: message.slice(end).trim() };
}
