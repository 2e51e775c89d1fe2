import { CATEGORY_KEYS, type CategoryKey } from './categories.ts';
import type { Scores } from './scoring.ts';

const MAX_ADVICE = 3;

/**
 * Each message opens with the action as a sentence of its own, which reports set in bold. A print
 * payload has scores and no answers, so a message must suit any answers.
 */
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
      'Teach a new hire one section of the menu a day. End each day with five questions on it, ' +
      'and keep a note of the ones they miss.',
  },
  service: {
    threshold: 75,
    message:
      'Rehearse one sentence for each of your ten best sellers. Post the list by the pass and ' +
      'have a different server say them aloud before each shift.',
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
      'Ask five tables this week what would have made their service better. Pick the comment ' +
      'that stings most, and practice a better answer with the team.',
  },
};

/** What a report says in place of advice when no category is under its threshold. */
export const NO_ADVICE =
  'No category scores low enough for us to single it out. An average can hide one weak answer, ' +
  'so start with whatever cost you the most points in your report.';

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
