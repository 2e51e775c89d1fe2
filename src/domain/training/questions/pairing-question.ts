import { nameKey } from '../../menu/fold.ts';
import { oneOf } from '../../random.ts';
import { overlapWith } from '../overlap.ts';
import type { TaughtItem } from '../taught-item.ts';
import { textOf } from '../topics.ts';
import { detailQuestion } from './detail-question.ts';
import { lookalikes, optionsOf, WRONG_OPTIONS } from './options.ts';
import type { Prompt } from './prompt.ts';
import { itemReply, type Asking, type Question } from './question.ts';

function names({ pairings }: TaughtItem, other: TaughtItem): boolean {
  const key = nameKey(other.name);
  return pairings.some((entry) =>
    [entry, ...entry.split(',')].some((part) => nameKey(part) === key),
  );
}

/** A guest's question where the pairing is on the menu, and a plain one where it is other words. */
export function pairingQuestion(asking: Asking): Question {
  const { item, menu, level, random } = asking;
  const isInName = overlapWith(item.labelText);
  const partner = oneOf(
    menu.filter((other) => other !== item && names(item, other) && !isInName(other.labelText)),
    random,
  );
  if (!partner) return detailQuestion(asking, 'pairings');

  const isByTheGlass = partner.kind === 'wine' && partner.glassPrice !== null;
  const wanted = isByTheGlass ? 'glass' : partner.kind;
  const prompt: Prompt = { code: 'pairings.guest', item, wanted };

  // A pairing may be written on either side, and in loose words such as "white fish".
  const isSuggested = overlapWith(textOf(item, 'pairings'));
  const isAboutItem = overlapWith(
    [item.labelText, item.section, item.grapes, item.style].join(' '),
  );
  const unpaired = lookalikes({ ...asking, item: partner })
    .filter(
      (other) =>
        other !== item &&
        other.kind === partner.kind &&
        (!isByTheGlass || other.glassPrice !== null),
    )
    .filter(
      (other) =>
        !other.pairings.some(isAboutItem) &&
        ![other.name, other.grapes, other.style].filter(Boolean).some(isSuggested),
    );
  const wrong = unpaired.slice(0, WRONG_OPTIONS).map(itemReply);

  if (wrong.length === 0 || level >= 2)
    return { form: 'say', prompt, answer: textOf(item, 'pairings') };
  return { form: 'one', prompt, options: optionsOf([itemReply(partner)], wrong, random) };
}
