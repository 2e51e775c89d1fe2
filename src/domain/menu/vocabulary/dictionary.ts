// English and Spanish names for the same food. A line is `english, english = spanish, spanish`, and
// every name on it means the same thing, since a typed answer may use any. A name with two meanings
// stands on two lines. `frito/a` is both genders, and the starred word of `nuez* moscada` is not itself.
import { nameKey } from '../fold.ts';
import { soundOf } from '../typos.ts';
import { DAIRY_AND_EGGS, MEATS, SEAFOOD } from './dictionary/animal-foods.ts';
import { BREADS_AND_DISHES, DRINKS, LARDER, WAYS_OF_COOKING } from './dictionary/larder.ts';
import {
  FRUIT,
  HERBS_AND_SPICES,
  NUTS_AND_SEEDS,
  PULSES_AND_GRAINS,
  VEGETABLES,
} from './dictionary/produce.ts';
import { singularsOf } from './tokens.ts';
import { wordsOf } from './word-list.ts';

/** One thing, by the keys of its names. */
export interface Sense {
  en: string[];
  es: string[];
  group: Group;
}

/** A name in some words, by the places of its first word and of the one after its last. */
export interface Named {
  key: string;
  senses: Sense[];
  from: number;
  to: number;
}

const GROUPS = [
  ['vegetables', VEGETABLES],
  ['grains', PULSES_AND_GRAINS],
  ['fruit', FRUIT],
  ['nuts', NUTS_AND_SEEDS],
  ['herbs', HERBS_AND_SPICES],
  ['meats', MEATS],
  ['seafood', SEAFOOD],
  ['dairy', DAIRY_AND_EGGS],
  ['larder', LARDER],
  ['dishes', BREADS_AND_DISHES],
  ['drinks', DRINKS],
  ['cooking', WAYS_OF_COOKING],
] as const;

export type Group = (typeof GROUPS)[number][0];

/** "Queso de cabra" and "queso cabra" are one name. */
const ARTICLES = new Set(wordsOf('de, del, el, la, los, las, un, una, unos, unas, al, a, the, of'));
/** No name reaches across punctuation: "almond, milk" is two things. */
const BETWEEN_CLAUSES = /[,;:.!?()[\]/|·•+–—\n]/;
/** On a menu in any language this is the fish, unless a phrase says that it is the fruit. */
const ENGLISH_WHEN_WRITTEN = 'tuna';
const LONGEST_NAME = 4;

/** Folded, and without articles. */
export const bareWordsOf = (text: string) =>
  nameKey(text)
    .split(' ')
    .filter((word) => word !== '' && !ARTICLES.has(word));

const namesIn = (side = '') =>
  wordsOf(side).flatMap((name) =>
    name.endsWith('o/a') ? [name.slice(0, -2), `${name.slice(0, -3)}a`] : name,
  );

class Dictionary {
  readonly #words = new Set<string>();
  readonly #senses = new Map<string, Sense[]>();
  /** By a phrase's key, the words that do not mean themselves in it. */
  readonly #starred = new Map<string, string[]>();
  readonly #singulars = new Map<string, string>();
  #sounds?: Map<string, string>;
  readonly senses: Sense[] = [];
  /** Each name as it is typed, and its key. */
  readonly spellings = new Map<string, string>();

  constructor() {
    const lines = GROUPS.flatMap(([group, list]) =>
      list
        .trim()
        .split('\n')
        .map((line) => ({ group, sides: line.split('=').map(namesIn) })),
    );
    for (const word of lines.flatMap(({ sides }) => sides.flat()).flatMap(bareWordsOf))
      this.#words.add(word);
    for (const { group, sides } of lines) {
      const [en = [], es = []] = sides;
      const sense = { en: this.#keysOf(en), es: this.#keysOf(es), group };
      this.senses.push(sense);
      for (const key of new Set([...sense.en, ...sense.es]))
        this.#senses.set(key, [...this.sensesOf(key), sense]);
    }
  }

  singular(word: string): string {
    if (!word.endsWith('s')) return word;
    const known =
      this.#singulars.get(word) ?? singularsOf(word).find((one) => this.#words.has(one)) ?? word;
    this.#singulars.set(word, known);
    return known;
  }

  /** The Spanish word that one spelled by ear stands for: "poyo" is pollo. Any other stays as it is. */
  respelled(word: string): string {
    if (this.#words.has(this.singular(word))) return word;
    const sounds = (this.#sounds ??= new Map(
      this.senses
        .flatMap(({ es }) => es.flatMap((key) => key.split(' ')))
        .map((one) => [soundOf(one), one]),
    ));
    const forms = [word, ...singularsOf(word)];
    return forms.map((form) => sounds.get(soundOf(form))).find(Boolean) ?? word;
  }

  keyOf(words: string[]): string {
    return words.map((word) => this.singular(word)).join(' ');
  }

  sensesOf(key: string): Sense[] {
    return this.#senses.get(key) ?? [];
  }

  /** "Nuez moscada" is no nut, and "pan-seared" no bread. */
  hiddenIn(key: string): string[] {
    return this.#starred.get(key) ?? [];
  }

  /** The names that begin at a place among bare words, the longest first. */
  namesAt(words: string[], from: number): Named[] {
    const names: Named[] = [];
    let key = '';
    for (const [index, word] of words.slice(from, from + LONGEST_NAME).entries()) {
      key += (key && ' ') + this.singular(word);
      const senses = this.#senses.get(key);
      if (senses) names.unshift({ key, senses, from, to: from + index + 1 });
    }
    return names;
  }

  /** Every name in a clause's bare words, those inside a longer one too. */
  namesIn(words: string[]): Named[] {
    const all = words.flatMap((_, from) => this.namesAt(words, from));
    const starred = all.filter(({ key }) => this.#starred.has(key));
    const isHidden = (name: Named) =>
      starred.some(
        ({ key, from, to }) =>
          from <= name.from && name.to <= to && this.hiddenIn(key).includes(name.key),
      );
    return all
      .filter((name) => !isHidden(name))
      .map((name) =>
        name.key === ENGLISH_WHEN_WRITTEN
          ? { ...name, senses: name.senses.filter(({ en }) => en.includes(name.key)) }
          : name,
      );
  }

  /** Those that are inside no longer one: "nuez de árbol", and not its "nuez". */
  wholeNamesIn(words: string[]): Named[] {
    let reached = 0;
    return this.namesIn(words).filter(({ to }) => to > reached && (reached = to));
  }

  /** All that a text names. */
  sensesIn(text: string): Set<Sense> {
    return new Set(
      clausesOf(text).flatMap((words) => this.namesIn(words).flatMap(({ senses }) => senses)),
    );
  }

  #keysOf(names: string[]): string[] {
    return names.map((name) => {
      const words = bareWordsOf(name);
      const key = this.keyOf(words);
      this.spellings.set(words.join(' '), key);
      const starred = name.match(/\S+(?=\*)/g)?.map((word) => this.keyOf(bareWordsOf(word)));
      if (starred) this.#starred.set(key, starred);
      return key;
    });
  }
}

export const clausesOf = (text: string) => text.split(BETWEEN_CLAUSES).map(bareWordsOf);

let built: Dictionary | undefined;

/** It is built on first use. */
export const dictionary = () => (built ??= new Dictionary());
