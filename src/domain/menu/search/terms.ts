// What each word or phrase of a query asks of an item.
import type { Language } from '../../language.ts';
import { FREE_OF } from '../allergen-words.ts';
import { nameKey } from '../fold.ts';
import { isSlipOf, isSameButForDoubles } from '../typos.ts';
import { bareWordsOf, dictionary, type Named } from '../vocabulary/dictionary.ts';
import { kitchenLexicon } from '../vocabulary/kitchen-lexicon.ts';
import { singularsOf } from '../vocabulary/tokens.ts';
import type { Food } from '../vocabulary/foods.ts';
import { kindsCalled, withNarrower } from './kinds.ts';
import { WITHOUT, type Searched } from './searched.ts';

export interface Term {
  isIn: (one: Searched) => boolean;
  /** Whatever holds one of these will do too. */
  kinds: Food[];
}

export interface Menu {
  /** Each of its words once, with a space on each side. */
  words: string;
}

const JOINING = new Set(['and', 'with', 'in', 'y', 'e', 'con', 'en']);
/** English has these too, for other foods, and an English reader means those. */
const FALSE_FRIENDS = new Set(['salsa', 'tuna']);
const SHORTEST_BEGINNING = 3;
/** With fewer letters, an English reader's "cham" is the menu's Champagne and no champiñón. */
const SURE_BEGINNING = 6;

/** So short a word is in the middle of others by chance, as tea is in steak. */
const SHORT_WORD = 4;

const sensesOf = (keys: string[]) => keys.flatMap((key) => dictionary().sensesOf(key));

const written = (forms: string[]) => (one: Searched) =>
  forms.some((form) => one.text.includes(form));

/** "Anchovies" finds an anchovy, and the other way about. A short stem counts only as a whole word. */
function formsOf(word: string): string[] {
  const others = [...singularsOf(word), word.replace(/y$/, 'ies')];
  return [word, ...others.map((form) => (form.length > 4 ? form : ` ${form} `))];
}

/** The names that begin so. */
function completions(beginning: string): string[] {
  if (beginning.length < SHORTEST_BEGINNING) return [];
  // "Camarone" is on its way to a plural.
  const singulars = beginning.endsWith('e') ? singularsOf(`${beginning}s`) : [];
  return [...dictionary().spellings].flatMap(([spelling, key]) =>
    spelling.startsWith(beginning) || singulars.includes(spelling) ? key : [],
  );
}

function termOf(forms: string[], keys: string[]): Term {
  const [isWritten, senses] = [written(forms), sensesOf(keys)];
  return { isIn: (one) => isWritten(one) || one.names(senses), kinds: keys.flatMap(kindsCalled) };
}

function knownWord(word: string, key: string, menu: Menu, language: Language): Term {
  const all = dictionary().sensesOf(key);
  const english = all.filter(({ en }) => en.includes(key));
  const isOnMenu = () => english.length > 0 || menu.words.includes(` ${key}`);
  const meansEnglish = language === 'en' && FALSE_FRIENDS.has(key) && isOnMenu();
  const senses = withNarrower(meansEnglish ? english : all);
  const kinds = kindsCalled(key);
  // English closes its compounds up, as in "strawberry". There is no "res" in "fresh".
  if (english.length > 0) {
    const [, ...others] = formsOf(word);
    const own = word.length > SHORT_WORD ? [word] : [` ${word}`, `${word} `, `${word}s `];
    const isWritten = written([...own, ...others]);
    return { isIn: (one) => isWritten(one) || one.names(senses), kinds };
  }
  // To a Spanish reader "pan" is bread, and to an English one perhaps the start of "pancetta".
  const isWhole = language === 'es';
  return {
    isIn: (one) =>
      one.names(senses) ||
      one.saysWithout(senses) ||
      (isWhole ? one.properNames.includes(` ${word} `) : one.text.includes(` ${word}`)),
    kinds,
  };
}

/** Only a word that is no food, no start of one and nowhere on the menu is taken for a typo. */
function wordTerm(word: string, menu: Menu, language: Language): Term {
  const key = dictionary().singular(word);
  if (dictionary().sensesOf(key).length > 0) return knownWord(word, key, menu, language);

  const forms = formsOf(word).filter((form) => menu.words.includes(form));
  const mayBeSpanish = forms.length === 0 || language === 'es' || word.length >= SURE_BEGINNING;
  const begun = mayBeSpanish ? completions(word) : [];
  if (forms.length + begun.length > 0) return termOf(forms, begun);

  const isFood = kitchenLexicon().has([word]);
  const near = menu.words
    .split(' ')
    .filter((known) =>
      isFood
        ? isSameButForDoubles(word, known)
        : isSlipOf(word, known) || isSlipOf(word, known.slice(0, word.length)),
    );
  const meant = [...dictionary().spellings].flatMap(([spelling, name]) =>
    !isFood && [word, ...singularsOf(word)].some((form) => isSlipOf(form, spelling)) ? name : [],
  );
  const onMenu = near.map((known) => dictionary().singular(known));
  const keys = near.length > 0 ? meant.filter((name) => onMenu.includes(name)) : meant;
  return termOf(
    near.map((known) => ` ${known} `),
    keys,
  );
}

/** A phrase is found whole in either language, or word by word. */
function phraseTerm(words: string[], keys: string[], menu: Menu, language: Language): Term {
  const senses = sensesOf(keys);
  // Red fruit does not make a wine red, nor is "nuez moscada" a nut.
  const isIdiom =
    keys.some((key) => dictionary().hiddenIn(key).length > 0) ||
    senses.some(({ en }) => en.some((name) => name.endsWith(' wine')));
  const each = words.map((word) =>
    isIdiom ? written(formsOf(word)) : wordTerm(word, menu, language).isIn,
  );
  return {
    isIn: (one) => one.names(senses) || each.every((isIn) => isIn(one)),
    kinds: keys.flatMap(kindsCalled),
  };
}

const absence = ({ senses }: Named): Term => ({
  isIn: (one) => one.saysWithout(senses),
  kinds: [],
});

function termAt(
  words: string[],
  at: number,
  menu: Menu,
  language: Language,
): [Term | undefined, number] {
  const word = words[at] ?? '';
  const isLast = at === words.length - 1;
  if (WITHOUT.has(word) && !isLast) {
    const [food] = dictionary().namesAt(words, at + 1);
    // The "no" of "no gar" is not in "canola".
    return food ? [absence(food), food.to] : [termOf([` ${word} `], []), at + 1];
  }
  if (JOINING.has(word) && at > 0) return [undefined, at + 1];

  const [name] = dictionary().namesAt(words, at);
  if (name && words[name.to] === 'free') return [absence(name), name.to + 1];
  const rest = words.slice(at);
  const begun = isLast || name?.to === words.length ? [] : completions(rest.join(' '));
  if (begun.length > 0) return [phraseTerm(rest, begun, menu, language), words.length];
  if (name && name.to > at + 1)
    return [phraseTerm(words.slice(at, name.to), [name.key], menu, language), name.to];
  return [wordTerm(word, menu, language), at + 1];
}

export function termsOf(query: string, menu: Menu, language: Language): Term[] {
  const bare = bareWordsOf(query);
  // Alone, "la" is the start of "lamb".
  const words = bare.length > 0 ? bare : nameKey(query).split(' ').filter(Boolean);
  const terms: Term[] = [];
  for (let at = 0; at < words.length;) {
    const [term, next] = termAt(words, at, menu, language);
    if (term) terms.push(term);
    at = next;
  }
  // Whoever is typing "gluten fr" or "sin glu" must not be shown all that has gluten.
  const asksForAbsence = words.some(
    (word, at) => (at > 0 && 'free'.startsWith(word)) || (FREE_OF.test(word) && words.length > 1),
  );
  return asksForAbsence ? terms.map((term) => ({ ...term, kinds: [] })) : terms;
}
