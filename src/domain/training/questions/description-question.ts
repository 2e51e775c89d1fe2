import { allWithin } from '../../menu/component.ts';
import { nameKey } from '../../menu/fold.ts';
import { currentSpanish } from '../../menu/spanish-description.ts';
import { shuffled } from '../../random.ts';
import { clueFor } from '../course.ts';
import { areKin, masked, overlapWith, wordsOf } from '../overlap.ts';
import { saysNothing } from '../stages.ts';
import type { TaughtItem } from '../taught-item.ts';
import { alikeFoodTo } from './alike-foods.ts';
import { lookalikes, optionsOf, wrongOnes } from './options.ts';
import { itemReply, textReply, type Asking, type Question, type Reply } from './question.ts';
import { spanishClueFor } from './spanish-clue.ts';
import { insteadQuestion, mayTasteAlike, withDishQuestion } from './wine-question.ts';

const MOST_TYPED_WORDS = 3;
const FEWEST_WORDS_TO_TYPE_FROM = 3;
const MOST_BLANKS = 2;
const LONGEST_OPTION = 90;
/** Spanish takes about a third more letters to say the same. */
const LONGEST_SPANISH_OPTION = 120;
const FEWEST_WRONG_WORDINGS = 2;
/** Any item is served, and on or in something. */
const SERVING_WORDS = wordsOf(
  'served poured topped made over on in fresh house homemade classic style to go',
);
const SPANISH_SERVING_WORDS = wordsOf(
  'con en al del los las un una por para sobre se sirve servido servida hecho hecha fresco fresca casa casero casera estilo',
);

type Kind = (asking: Asking) => Question | undefined;

/** By level, with the likelier kinds twice. First it is recognised, and last said. */
const KINDS: Kind[][] = [
  [photoQuestion, photoQuestion, whichItem, whichWords, insteadQuestion],
  [whichWords, whichWords, typedName, whichItem, insteadQuestion, withDishQuestion],
  [sayIt, sayIt, photoQuestion, insteadQuestion, withDishQuestion],
];

export function descriptionQuestion(asking: Asking): Question {
  for (const kind of shuffled(asking.isSpoken ? [] : (KINDS[asking.level] ?? []), asking.random)) {
    const question = kind(asking);
    if (question) return question;
  }
  return sayIt(asking);
}

function sayIt({ item }: Asking): Question {
  const prompt = { code: 'description.say', item } as const;
  const spanishAnswer = currentSpanish(item) || undefined;
  return { form: 'say', prompt, answer: item.description, spanishAnswer };
}

const telling = (text: string) => wordsOf(text).filter((word) => !SERVING_WORDS.includes(word));

const tellingInSpanish = (text: string) =>
  wordsOf(text).filter((word) => !SPANISH_SERVING_WORDS.includes(word));

const withGapsJoined = (clue: string) => clue.replace(/____(?:[\s-]+____)+/g, '____');

const isHalfIn = (words: string[], text: string) => {
  const own = wordsOf(text);
  return words.filter((word) => own.some((one) => areKin(word, one))).length >= words.length / 2;
};

/** The description with its name blanked, if that leaves enough to go on. */
function clueTo(item: TaughtItem) {
  const quote = withGapsJoined(clueFor(item));
  const words = telling(quote);
  if (quote.split('____').length - 1 > MOST_BLANKS) return undefined;
  if (words.length < 2 || words.length <= telling(item.description).length / 2) return undefined;

  const isBlankedOut = overlapWith(
    wordsOf(item.description)
      .filter((word) => !wordsOf(quote).includes(word))
      .join(' '),
  );
  const spanish = withGapsJoined(spanishClueFor(item));
  const spanishWords = tellingInSpanish(spanish);
  // A Spanish description may say much less than the menu's own.
  const spanishQuote = spanishWords.length >= Math.max(2, words.length / 2) ? spanish : undefined;
  const hasItsGrapes = overlapWith(item.grapes);
  /** Half of the clue is said of that item too, or it is of a kind that only the blanks tell apart. */
  function fits(other: TaughtItem): boolean {
    const { labelText, description, ingredients, grapes } = other;
    if (mayTasteAlike(item, other)) return true;
    if (isBlankedOut(labelText) || (grapes && hasItsGrapes(grapes))) return true;
    if (spanishQuote && isHalfIn(spanishWords, `${labelText} ${currentSpanish(other)}`))
      return true;
    return isHalfIn(words, `${labelText} ${description} ${ingredients}`);
  }
  return { quote, spanishQuote, words, fits };
}

function whichItem(asking: Asking): Question | undefined {
  const { item, random } = asking;
  const clue = clueTo(item);
  const wrong = clue && wrongOnes(lookalikes(asking), clue.fits);
  if (!clue || !wrong?.length) return undefined;
  return {
    form: 'one',
    prompt: { code: 'description.whichItem', item },
    quote: clue.quote,
    spanishQuote: clue.spanishQuote,
    options: optionsOf([itemReply(item)], wrong.map(itemReply), random),
  };
}

/** Many wines share a tasting note, so nobody could name one from it alone. */
function typedName(asking: Asking): Question | undefined {
  const { item } = asking;
  const clue =
    item.kind !== 'wine' && item.name.split(' ').length <= MOST_TYPED_WORDS && clueTo(item);
  const others = lookalikes(asking);
  if (!clue || clue.words.length < FEWEST_WORDS_TO_TYPE_FROM || others.some(clue.fits))
    return undefined;
  const [accepted, rivals] = [[item.name, item.labelText], others.map(({ name }) => name)];
  return {
    form: 'type',
    prompt: { code: 'description.whichItem', item },
    quote: clue.quote,
    spanishQuote: clue.spanishQuote,
    expected: {
      is: 'words',
      accepted,
      rivals,
      about: [item.section, item.description, item.ingredients],
    },
  };
}

/** The way round that a guest asks it. No wrong option names anything that the item has. */
function whichWords(asking: Asking): Question | undefined {
  const { item, random } = asking;
  const { description } = item;
  const isShort = (text: string) => telling(text).length > 1 && text.length <= LONGEST_OPTION;
  if (item.kind === 'wine' || !isShort(description) || clueFor(item) !== description)
    return undefined;

  const parts = allWithin(item.held ?? []).flatMap(({ name, ingredients }) => [name, ingredients]);
  const isAlike = alikeFoodTo([item.labelText, description, item.ingredients, ...parts].join(' '));
  const others = lookalikes(asking).filter(
    (other) => other.kind === item.kind && isShort(other.description) && !saysNothing(other),
  );
  const [right, ...wrong] =
    translatedWordings(item, others, isAlike) ??
    [
      description,
      ...wrongOnes(
        others.map((other) => other.description),
        isAlike,
      ),
    ].map(textReply);
  if (!right || wrong.length < FEWEST_WRONG_WORDINGS) return undefined;
  const options = optionsOf([right], wrong, random);
  return { form: 'one', prompt: { code: 'description.words', item }, options };
}

/** The item's description and then some wrong ones, if each of them can be given in Spanish too. */
function translatedWordings(
  item: TaughtItem,
  others: TaughtItem[],
  isAlike: (description: string) => boolean,
): Reply[] | undefined {
  const isFit = (text: string) => text !== '' && text.length <= LONGEST_SPANISH_OPTION;
  const own = currentSpanish(item);
  if (!isFit(own) || spanishClueFor(item) !== own) return undefined;

  const isAlikeInSpanish = alikeFoodTo(tellingInSpanish(own).join(' '));
  const spanishOf = new Map(others.map((other) => [other.description, currentSpanish(other)]));
  const wrong = wrongOnes([...spanishOf.keys()], (text) => {
    const spanish = spanishOf.get(text) ?? '';
    return !isFit(spanish) || isAlike(text) || isAlikeInSpanish(spanish);
  });
  if (wrong.length < FEWEST_WRONG_WORDINGS) return undefined;
  return [
    { is: 'text', text: item.description, spanish: own },
    ...wrong.map((text): Reply => ({ is: 'text', text, spanish: spanishOf.get(text) })),
  ];
}

/** A bottle's photo shows its label. The quote is for whoever cannot see the picture. */
export function photoQuestion(asking: Asking): Question | undefined {
  const { item, random } = asking;
  if (!item.photo || item.kind === 'wine') return undefined;
  const withIngredients = (clue: string) =>
    [clue, masked(item.ingredients, item.labelText)]
      .filter((text) => telling(text).length > 0)
      .join(' · ');
  const [quote, spanish] = [withIngredients(clueFor(item)), spanishClueFor(item)];
  const spanishQuote = tellingInSpanish(spanish).length > 0 ? withIngredients(spanish) : undefined;
  const isNamesake = ({ name }: TaughtItem) => nameKey(name) === nameKey(item.name);
  const wrong = wrongOnes(
    lookalikes(asking),
    (other) => other.kind !== item.kind || isNamesake(other),
  );
  if (!quote || wrong.length === 0) return undefined;
  const options = optionsOf([itemReply(item)], wrong.map(itemReply), random);
  return { form: 'one', prompt: { code: 'description.photo', item }, quote, spanishQuote, options };
}
