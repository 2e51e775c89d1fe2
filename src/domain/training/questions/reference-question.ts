import { shuffled } from '../../random.ts';
import type { Entry } from '../../reference/entry.ts';
import { GRAPES } from '../../reference/grapes.ts';
import { termFamily } from '../../reference/term-families.ts';
import { TERMS, type Term } from '../../reference/terms.ts';
import { styleOfGrape } from '../../reference/wine-style.ts';
import { optionsOf, WRONG_OPTIONS } from './options.ts';
import type { Asking, Question } from './question.ts';

/** Drinks whose lines could be taken for each other's. */
const ALIKE_DRINKS = [
  /cointreau|curacao|triple|marnier/,
  /campari|aperol|amaro|angostura|nonino|fernet|chartreuse|vermouth|lillet|bitters/,
];

/** A drink is asked among drinks, and a food among foods of other families. */
function areUnlike(term: Term, other: Term): boolean {
  const [family, others] = [termFamily(term), termFamily(other)];
  if (family !== 'drink') return others !== family && others !== 'drink';
  const isAlike =
    term === other || ALIKE_DRINKS.some((group) => group.test(term) && group.test(other));
  return others === 'drink' && !isAlike;
}

/** Those whose lines could not be taken for this one's. */
function unlike(entry: Entry): Entry[] {
  if (entry.is === 'term')
    return TERMS.filter((id) => areUnlike(entry.id, id)).map((id) => ({ is: 'term', id }));
  const { colour, body = 2 } = styleOfGrape(entry.id);
  return GRAPES.filter((id) => {
    const other = styleOfGrape(id);
    return other.colour !== colour || Math.abs((other.body ?? 2) - body) === 2;
  }).map((id) => ({ is: 'grape', id }));
}

/** What a grape or a term is, as a guest would ask. */
export function referenceQuestion({ item, random }: Asking, entry: Entry): Question {
  const lineOf = (one: Entry) => ({ is: 'entryLine', entry: one }) as const;
  const wrong = shuffled(unlike(entry), random).slice(0, WRONG_OPTIONS);
  return {
    form: 'one',
    prompt: { code: 'entry', item, entry },
    options: optionsOf([lineOf(entry)], wrong.map(lineOf), random),
  };
}
