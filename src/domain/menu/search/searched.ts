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
import { impliedBy, isMeant } from './meanings.ts';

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

const padded = (texts: string[]) => ` ${nameKey(texts.join(' '))} `;

const isAllergen = (kind: Food): kind is Allergen => ALLERGENS.some((one) => one === kind);

interface Source {
  food: string[];
  properNames?: string[];
  /** What it is, though its words do not say so. */
  implied?: string[];
  isDrink?: boolean;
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
    const { food, implied = [], isDrink = false } = this.#source;
    const setting = { text: this.text, isDrink, holds: (kind: Food) => this.holds(kind) };
    const [named, absent] = [new Set<Sense>(), new Set<Sense>()];
    for (const words of [...food, ...implied].filter(Boolean).flatMap(clausesOf)) {
      const names = dictionary().namesIn(words);
      for (const name of names) {
        const isAbsent = WITHOUT.has(words[name.from - 1] ?? '') || words[name.to] === 'free';
        for (const sense of name.senses)
          if (isMeant(sense, name, names, setting)) (isAbsent ? absent : named).add(sense);
      }
    }
    return (this.#senses = { named, absent });
  }
}

/** `note` tells it from its namesakes. */
export function searchedItem(item: Listing, note = ''): Searched {
  const descriptionEs = currentSpanish(item);
  const textsOf = (details: Detail[]) => details.map((key) => detailText(item[key]));
  return new Searched({
    food: [...textsOf(ABOUT_FOOD), descriptionEs, note],
    properNames: textsOf(PROPER_NAMES),
    implied: impliedBy(item),
    isDrink: item.kind !== 'dish',
    marks: item,
    recipe: () => wordsAbout({ ...item, descriptionEs }),
  });
}

/** What finds an item before the others: what it is, as a red wine is, and then its name. */
export const searchedFirst = (item: Listing) => [
  new Searched({ food: [], implied: impliedBy(item) }),
  new Searched({ food: [item.name], recipe: () => [item.name, item.ingredients] }),
];

export const searchedPart = (part: Held) =>
  new Searched({
    food: [part.name, part.ingredients],
    marks: part,
    recipe: () => [part.ingredients],
  });
