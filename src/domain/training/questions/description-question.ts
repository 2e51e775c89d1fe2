import { clueFor } from '../course.ts';
import { areKin, overlapWith, wordsOf } from '../overlap.ts';
import type { TaughtItem } from '../taught-item.ts';
import { lookalikes, optionsOf, wrongOnes } from './options.ts';
import type { Prompt } from './prompt.ts';
import { itemReply, type Asking, type Question } from './question.ts';

const MOST_TYPED_WORDS = 3;
const FEWEST_CLUE_WORDS = 3;
/** Any item is served, and on or in something. */
const SERVING_WORDS = wordsOf('served poured topped made over on in');

/** First, which item the words describe. Later, the words themselves. */
export function descriptionQuestion(asking: Asking): Question {
  const { item, level, random } = asking;
  const quote = clueFor(item);
  const shownWords = wordsOf(quote);
  const clueWords = shownWords.filter((word) => !SERVING_WORDS.includes(word));
  const others = lookalikes(asking);

  const isBlankedOut = overlapWith(
    wordsOf(item.description)
      .filter((word) => !shownWords.includes(word))
      .join(' '),
  );
  const hasItsGrapes = overlapWith(item.grapes);

  /** Most of the clue is said of that item too, or it is of a kind that only the blanks tell apart. */
  function fitsClue({ labelText, description, ingredients, grapes }: TaughtItem): boolean {
    if (isBlankedOut(labelText) || (grapes && hasItsGrapes(grapes))) return true;
    const words = wordsOf(`${labelText} ${description} ${ingredients}`);
    const shared = clueWords.filter((word) => words.some((other) => areKin(word, other)));
    return shared.length >= clueWords.length * 0.75;
  }

  const wrong = wrongOnes(others, fitsClue).map(itemReply);
  const prompt: Prompt = { code: 'description.whichItem', item };

  // Many wines share a tasting note, so nobody could name one from it alone.
  const isTypable =
    item.kind !== 'wine' &&
    clueWords.length >= FEWEST_CLUE_WORDS &&
    item.name.split(' ').length <= MOST_TYPED_WORDS;
  if (level === 1 && isTypable && !others.some(fitsClue)) {
    const accepted = [item.name, item.labelText];
    const rivals = others.map(({ name }) => name);
    return { form: 'type', prompt, quote, expected: { is: 'words', accepted, rivals } };
  }
  if (level < 2 && clueWords.length > 1 && wrong.length > 0)
    return { form: 'one', prompt, quote, options: optionsOf([itemReply(item)], wrong, random) };
  return { form: 'say', prompt: { code: 'description.say', item }, answer: item.description };
}
