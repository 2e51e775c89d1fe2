import { ALLERGENS, type Allergen } from '../../domain/menu/allergens.ts';
import { anyOf, exactly, fold } from '../../domain/menu/fold.ts';
import { LEGEND_ENTRY } from '../fields/allergen-cells.ts';
import {
  allergensNamedIn,
  foldAllergenText,
  FREE_OF,
  MAY_CONTAIN,
  REMOVABLE,
} from '../../domain/menu/allergen-words.ts';
import { BOTTLE, GLASS, isGlassware, PRICE_IN_WORDS, sizesNamedIn } from '../fields/size-words.ts';
import type { Row } from '../formats/content.ts';
import { most } from '../most.ts';
import { withDescriptions } from './description-columns.ts';
import { foodBroughtBy, guessDietColumn } from './diet-columns.ts';
import {
  BOOKKEEPING,
  HEADINGS,
  LAST_RESORTS,
  WHOLE_HEADINGS,
  type Field,
} from './field-headings.ts';
import { mayRepeat, type Column } from './column.ts';

const ALLERGEN_LIST = anyOf('all?ergen\\w*|allerg(?:y|ies)|contains?|contient|contiene');

interface Guess {
  text: string;
  field?: { field: Field; confidence: number };
  /** What it is if it is no field, or another heading takes that field. */
  other?: Column;
}

const MAX_HEADING = 200;
/** A narrow column cuts these short, as in "Crust." or "Altram.". */
const LONG_NAMES =
  'crustaceans molluscs moluscos cacahuetes altramuces sulphites sulfites sulfitos lacteos mostaza mustard pescado sesame gluten celery'.split(
    ' ',
  );

function inFull(heading: string): string {
  if (fold(heading) === 'cascara') return 'frutos de cascara';
  const start = /^\p{L}{3,}\.$/u.test(heading) ? fold(heading) : undefined;
  return (start && LONG_NAMES.find((name) => name.startsWith(start))) ?? heading;
}

const PLAIN_SIZE = exactly(`${GLASS}|${BOTTLE}|regular`);
const FIELDS = Object.entries(HEADINGS).map(([field, words]) => ({
  field: field as Field,
  exact: exactly(words),
  within: anyOf(words),
}));
const WHOLE_FIELDS = Object.entries(WHOLE_HEADINGS).map(([field, words]) => ({
  field: field as Field,
  exact: exactly(words),
}));

/**
 * What each heading is taken for, with some rows from `below` it. Where several could be one field, the
 * plainest wins. `foods` are the restaurant's own avoidances.
 */
export function guessColumns(headings: string[], foods: string[], below: Row[] = []): Column[] {
  const cellsUnder = (index: number) => below.flatMap((row) => row.cells[index] || []);
  const guesses = headings.map((heading, index): Guess => {
    const text = heading.length > MAX_HEADING ? '' : heading.replace(LEGEND_ENTRY, '');
    if (!text) return { text };
    const cells = () => cellsUnder(index);
    const diet = guessDietColumn(foodBroughtBy(heading) ? heading : text, foods);
    const labels = sizesNamedIn(text);
    const size: Column | undefined =
      labels.length > 0 && !most(cells(), isWords) ? { holds: 'size', labels } : undefined;
    const field = guessField(fold(text));
    if (fold(text) === 'locale' && most(cells(), isLanguage)) return { text };
    if (field?.field === 'glassPrice' && most(cells(), isWords) && cells().some(isGlassware))
      return { text, field: { field: 'glassware', confidence: 2 } };
    // "Glass price" is the glass, and "125ml glass price" one of several.
    const isPlain = labels.every((label) => PLAIN_SIZE.test(fold(label)));
    if (diet ?? (size && !(isPlain && field))) return { text, other: diet ?? size };
    return { text, field, other: field?.field === 'glassPrice' ? size : undefined };
  });

  const best = new Map<Field, { index: number; confidence: number }>();
  for (const [index, { field: guess }] of guesses.entries()) {
    if (guess && guess.confidence > (best.get(guess.field)?.confidence ?? 0))
      best.set(guess.field, { index, ...guess });
  }
  // Where another column has the names, "Recipe" is what goes into each.
  const recipe = guesses.findIndex(({ text }) => fold(text) === 'recipe');
  const isSpareRecipe = !best.has('ingredients') && best.get('name')?.index !== recipe;

  const columns = guesses.map(({ text, field: guess, other }, index): Column => {
    if (index === recipe && isSpareRecipe && most(cellsUnder(index), isPhrase))
      return { holds: 'field', field: 'ingredients' };
    if (
      guess &&
      ((mayRepeat(guess.field) && guess.confidence > 1) || best.get(guess.field)?.index === index)
    )
      return { holds: 'field', field: guess.field };
    return other ?? guessAllergenColumn(foldAllergenText(inFull(text)));
  });
  const texts = guesses.map(({ text }) => text);
  return withDescriptions(withMolluscsApart(columns, texts), texts, cellsUnder);
}

/** Beside a column of "Moluscos", "Mariscos" is the rest of them. */
function withMolluscsApart(columns: Column[], headings: string[]): Column[] {
  const hasOwn = columns.some(
    (one) =>
      one.holds === 'marks' && one.meaning === 'contains' && one.allergens.join() === 'molluscs',
  );
  return columns.map((column, index) =>
    hasOwn && column.holds === 'marks' && /^mariscos?$/.test(fold(headings[index] ?? ''))
      ? { ...column, allergens: ['crustaceans'] }
      : column,
  );
}

/** What a shop's export has under "Locale". */
const isLanguage = (cell: string) => /^[a-z]{2}(?:[-_][A-Za-z]{2})?$/.test(cell);

const isPhrase = (cell: string) => /\p{L}{3}[ ,]/u.test(cell);

const isWords = (cell: string) =>
  !/\d|^[-–—.]+$|^n\/?a$/i.test(cell) && !PRICE_IN_WORDS.test(fold(cell));

/** Where a blank cell says something. A column about cross-contact is silent on the recipe. */
export function allergensCoveredBy(columns: Column[]): Allergen[] {
  if (columns.some((column) => column.holds === 'allergen-list' && column.status === 'contains'))
    return [...ALLERGENS];
  const marks = columns.filter((column) => column.holds === 'marks');
  if (!marks.some(({ meaning }) => meaning === 'contains')) return [];
  return marks.flatMap(({ allergens, meaning }) => (meaning === 'may_contain' ? [] : allergens));
}

function guessField(folded: string): Guess['field'] {
  const exact = [...FIELDS, ...WHOLE_FIELDS].find(({ exact }) => exact.test(folded));
  if (exact) return { field: exact.field, confidence: 3 };

  const lastResort = FIELDS.find(({ field }) => LAST_RESORTS[field]?.test(folded));
  if (lastResort) return { field: lastResort.field, confidence: 1 };

  const isAboutAllergens = ALLERGEN_LIST.test(folded) || allergensNamedIn(folded).length > 0;
  const within = FIELDS.find(({ within }) => within.test(folded));
  if (!within || isAboutAllergens || BOOKKEEPING.test(folded)) return undefined;
  // "Item Name" is a better name than "Wine Name" is, and both beat a long phrase.
  return { field: within.field, confidence: 2 + 1 / folded.length };
}

function guessAllergenColumn(folded: string): Column {
  const meaning = MAY_CONTAIN.test(folded)
    ? 'may_contain'
    : FREE_OF.test(folded)
      ? 'free'
      : 'contains';
  const allergens = allergensNamedIn(folded);
  if (allergens.length > 0 && !anyOf('modifiers?|options?|choice').test(folded))
    return { holds: 'marks', allergens, meaning };
  if (REMOVABLE.test(folded)) return { holds: 'allergen-list', status: 'removable' };

  const isList =
    (ALLERGEN_LIST.test(folded) && !anyOf('alcohol').test(folded)) ||
    /^(?:may|traces?|cross|free from|peut|puede|spuren)\b/.test(folded);
  return isList ? { holds: 'allergen-list', status: meaning } : { holds: 'nothing' };
}
