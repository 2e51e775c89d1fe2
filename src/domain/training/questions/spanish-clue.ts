import { currentSpanish } from '../../menu/spanish-description.ts';
import { clausesOf, dictionary } from '../../menu/vocabulary/dictionary.ts';
import { masked, overlapWith } from '../overlap.ts';
import type { TaughtItem } from '../taught-item.ts';

/**
 * The Spanish description with a gap for each word of the name, in either language: "camarones"
 * would name the Shrimp Tacos. Empty where the item has none.
 */
export function spanishClueFor(item: TaughtItem): string {
  const spanish = currentSpanish(item);
  if (!spanish) return '';
  // Cheese is blanked for a Cheeseburger, and so must queso be.
  const blanked = clausesOf(item.description).flat().filter(overlapWith(item.labelText));
  const named = dictionary().sensesIn([item.labelText, ...blanked].join(', '));
  const translations = clausesOf(spanish).flatMap((words) =>
    dictionary()
      .namesIn(words)
      .filter(({ senses }) => senses.some((sense) => named.has(sense)))
      .flatMap(({ from, to }) => words.slice(from, to)),
  );
  return masked(spanish, [item.labelText, ...translations].join(' '));
}
