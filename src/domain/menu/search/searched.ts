import { ALLERGENS, type Allergen } from '../allergens.ts';
import type { Held } from '../component.ts';
import { statusFor, type Marked } from '../diets.ts';
import { nameKey } from '../fold.ts';
import { wordsAbout } from '../ingredient-hints.ts';
import { detailText, type Detail } from '../item.ts';
import type { Listing } from '../served-items.ts';
import { isPresentIn } from '../sources.ts';
import { currentSpanish } from '../spanish-description.ts';
import { clausesOf, dictionary, type Sense } from '../vocabulary/dictionary.ts';
import type { Food } from '../vocabulary/foods.ts';
import { kindsIn } from './kinds.ts';

const ABOUT_FOOD: Detail[] = [
  'name',
  'section',
  'description',
  'ingredients',
  'style',
  'garnish',
  'additions',
];
/** These are never translated: a wine from Chile has no chili. */
const PROPER_NAMES: Detail[] = ['producer', 'grapes', 'region', 'country', 'vintage', 'bin'];

export const WITHOUT = new Set([
  'no',
  'without',
  'sin',
  'libre',
  'libres',
  'sans',
  'senza',
  'ohne',
]);

const WINE_COLOURS: [RegExp, string][] = [
  [/\b(?:reds?|tintos?|rouges?|ross[oi])\b/, 'red wine'],
  [/\b(?:whites?|blancos?|blancs?|bianc(?:o|hi))\b/, 'white wine'],
  [/\b(?:roses?|rosados?|rosat[oi])\b/, 'rosé wine'],
  [/\b(?:sparkling|bubbles|espumosos?|champagnes?)\b/, 'sparkling wine'],
];

const padded = (texts: string[]) => ` ${nameKey(texts.join(' '))} `;

const isAllergen = (kind: Food): kind is Allergen => ALLERGENS.some((one) => one === kind);

interface Source {
  food: string[];
  properNames?: string[];
  /** What it is, though its words do not say so. */
  implied?: string[];
  marks?: Marked;
  recipe?: () => string[];
}

/** An item, a component or a name, as a search reads it. What few searches need is read on first use. */
export class Searched {
  /** Folded, with a space at each end. */
  readonly text: string;
  readonly properNames: string;
  readonly #source: Source;
  #senses?: { named: Set<Sense>; absent: Set<Sense> };
  #kinds?: Set<Food>;

  constructor(source: Source) {
    this.#source = source;
    this.properNames = padded(source.properNames ?? []);
    this.text = padded(source.food) + this.properNames;
  }

  names(senses: Sense[]): boolean {
    return senses.length > 0 && senses.some((sense) => this.#read().named.has(sense));
  }

  /** As "gluten-free" and "sin gluten" do. */
  saysWithout(senses: Sense[]): boolean {
    return senses.some((sense) => this.#read().absent.has(sense));
  }

  /** By its marks, or where an allergen is unknown, by its words. */
  holds(kind: Food): boolean {
    const { marks, recipe } = this.#source;
    if (marks && isAllergen(kind) && statusFor(marks, kind) !== 'unknown')
      return isPresentIn(marks, kind);
    return (this.#kinds ??= kindsIn(recipe?.() ?? [])).has(kind);
  }

  #read() {
    if (this.#senses) return this.#senses;
    const { food, implied = [] } = this.#source;
    const [named, absent] = [new Set<Sense>(), new Set<Sense>()];
    for (const words of [...food, ...implied].filter(Boolean).flatMap(clausesOf)) {
      for (const { senses, from, to } of dictionary().namesIn(words)) {
        const isAbsent = WITHOUT.has(words[from - 1] ?? '') || words[to] === 'free';
        for (const sense of senses) (isAbsent ? absent : named).add(sense);
      }
    }
    return (this.#senses = { named, absent });
  }
}

function asWine({ kind, section, style }: Listing): string[] {
  if (kind !== 'wine') return [];
  const sorted = nameKey(`${section} ${style}`);
  return ['wine', ...WINE_COLOURS.flatMap(([words, wine]) => (words.test(sorted) ? wine : []))];
}

/** `note` tells it from its namesakes. */
export function searchedItem(item: Listing, note = ''): Searched {
  const descriptionEs = currentSpanish(item);
  const textsOf = (details: Detail[]) => details.map((key) => detailText(item[key]));
  return new Searched({
    food: [...textsOf(ABOUT_FOOD), descriptionEs, note],
    properNames: textsOf(PROPER_NAMES),
    implied: asWine(item),
    marks: item,
    recipe: () => wordsAbout({ ...item, descriptionEs }),
  });
}

export const searchedPart = (part: Held) =>
  new Searched({
    food: [part.name, part.ingredients],
    marks: part,
    recipe: () => [part.ingredients],
  });
