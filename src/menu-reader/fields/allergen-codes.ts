import { ALLERGEN_LABELS } from '../../domain/menu/allergens.ts';
import type { Codes } from './code-legend.ts';
import { readDietList, type DietKey } from './diet-marks.ts';

/** What a menu's marks, numbers and letters are read by. */
export interface MarksKey extends DietKey {
  codes: Codes;
  /** The menu numbers its allergens, so that "(6)" is one of them and no count of pieces. */
  isNumbered: boolean;
}

/** Menus number fourteen allergens, and some number additives after them. */
const MAX_NUMBER = 14;
const BRACKETED = / ?[([]([^()[\]]{1,60})[)\]]/g;
const RAISED =
  /(?<![\d⁰¹²³⁴-⁹]) ?⁽?[¹²³⁴-⁹][⁰¹²³⁴-⁹]?(?:[,˒’·⁻ ]{0,2}[¹²³⁴-⁹][⁰¹²³⁴-⁹]?){0,20}[⁾)]?(?!⁄)/g;
const BARE =
  / (\d\d?(?:(?:-\d\d?){1,13}|(?:\.\d\d?){2,13}|(?:,\d\d?){1,13}|(?:, \d\d?){1,13}))(?=$| (?:[\d\p{Sc}(.…–—-]))(?! ?\p{Sc}(?! ?\d))/gu;
const DIVIDER = /[\s,;./+|·–-]+/;
const NUMBER = /^[1-9]\d?[a-f]?$/;
const SIZE_LETTER = /^[SMLR]$/;
/** "Serves 2-3" and "Alérgenos: 1, 3" are read with their words. */
const COUNTED =
  /(?::|\b(?:serves|feeds|for|para|of|de|ages?|contains?|contiene|contener|trazas))$/i;

function areNumbers(numbers: string[], written: string, key: MarksKey): boolean {
  const isKnown = (number: string) => key.codes.has(number) || parseInt(number) <= MAX_NUMBER;
  const isPair = numbers.length === 2;
  // "(8,50)" is a price, where "(2,4)" and "(1,10)" are not.
  if (!numbers.every(isKnown)) return numbers.length > 2 && !/\/|\d[.,]\d0/.test(written);
  if (new Set(numbers).size < numbers.length) return false;
  return key.isNumbered || (!written.includes('/') && (isPair ? /[,;]/ : DIVIDER).test(written));
}

/** Takes the allergen numbers out of `Paella (2,4)`, `Paella [1, 3, 7]`, `Paella¹˒³` or `Paella 1-3-7`. */
export function splitNumbersOff(text: string, key: MarksKey): { rest: string; numbers: string[] } {
  const numbers: string[] = [];
  if (!/\p{N}/u.test(text)) return { rest: text, numbers };
  const rest = text
    .replace(BRACKETED, (whole, inside: string) => {
      const parts = inside.split(DIVIDER).filter(Boolean);
      const found = parts.filter((part) => NUMBER.test(part));
      const others = parts.filter((part) => !NUMBER.test(part));
      const isMark = (part: string) => /^\p{Lu}$/u.test(part) || isDietMark(part, key);
      const isSure = whole.endsWith(']') && found.every((one) => parseInt(one) <= MAX_NUMBER);
      const areMixed =
        others.length > 0 && inside.includes(',') && !/\d[.,]\d+ \p{L}/u.test(inside);
      if (found.length === 0 || (others.length > 0 && !(areMixed && others.every(isMark))))
        return whole;
      if (!isSure && !areNumbers(found, inside, key)) return whole;
      numbers.push(...found);
      return others.length > 0 ? ` (${others.join(', ')})` : '';
    })
    .replace(RAISED, (raised) => {
      numbers.push(...(raised.normalize('NFKC').match(/\d+/g) ?? []));
      return '';
    })
    .replace(BARE, (whole, run: string, at: number, all: string) => {
      const found = run.split(DIVIDER);
      const isCounted = COUNTED.test(all.slice(Math.max(0, at - 12), at));
      // Alone at the end of a line, "2,4" is the price.
      const isPriced = /\d/.test(all.slice(at + whole.length, at + whole.length + 80));
      const followsPrice = /[.,]\d\d$|\p{Sc}$/u.test(all.slice(Math.max(0, at - 3), at));
      const isPlain =
        found.length > 2 || (key.isNumbered && (isPriced || followsPrice || !/\d,\d/.test(run)));
      const isKnown = (one: string) => key.codes.has(one) || Number(one) <= MAX_NUMBER;
      const rise = found.every((one, index) => Number(one) > Number(found[index - 1] ?? 0));
      if (isCounted || !isPlain || !rise || !found.every(isKnown)) return whole;
      numbers.push(...found);
      return '';
    });
  return { rest: numbers.length > 0 ? rest.trim() : text, numbers };
}

const isDietMark = (mark: string, key: DietKey) =>
  key.legend.has(mark.toLowerCase()) || readDietList(mark, key).unread.length === 0;

/** Whether any of the texts has numbers that can only be allergens. */
export function isNumberedMenu(texts: string[], key: Omit<MarksKey, 'isNumbered'>): boolean {
  const unsure = { ...key, isNumbered: false };
  return (
    [...key.codes.keys()].some((code) => NUMBER.test(code)) ||
    texts.some((text) => splitNumbersOff(text, unsure).numbers.length > 1)
  );
}

/** The letters of `(A, C, G)` that stand for allergens, or that nothing explains. A name keeps them. */
export function lettersIn(text: string, key: MarksKey): string[] {
  return [...text.matchAll(BRACKETED)].flatMap(([, inside = '']) => {
    const marks = inside.split(DIVIDER).filter(Boolean);
    const isCode = (mark: string) => key.codes.has(mark.toLowerCase());
    const letters = marks.filter((mark) => isCode(mark) || !isDietMark(mark, key));
    const isLetter = (mark: string) =>
      isCode(mark) || (marks.length > 1 ? /^(?:[a-z]|[A-Z][A-Za-z]?)\d?$/ : /^[A-Z]$/).test(mark);
    const areSizes = letters.every((mark) => SIZE_LETTER.test(mark) && !isCode(mark));
    // "(D.O.)" shortens two words.
    const isShortened = /^(?:\p{L}\.)+\p{L}?$/u.test(inside) && !letters.every(isCode);
    return letters.every(isLetter) && !areSizes && !isShortened ? letters : [];
  });
}

/** A list of allergens with the menu's own codes in words. Those that it does not explain stay. */
export function spelledOut(list: string, codes: Codes): string {
  if (codes.size === 0) return list;
  const inWords = (code: string) =>
    codes
      .get(code.toLowerCase())
      ?.map((allergen) => ALLERGEN_LABELS[allergen])
      .join(', ');
  return list
    .normalize('NFKC')
    .replace(
      /(?<![\p{L}\d])[\p{L}\d]{1,3}(?:[\s,./|+-]{1,3}[\p{L}\d]{1,3}(?![\p{L}\d])){0,30}(?![\p{L}\d%])/gu,
      (run, at: number, all: string) => {
        const parts = run.split(DIVIDER);
        // The "a" of "ask a server" is a word.
        const isInPhrase = /^ \p{L}/u.test(all.slice(at + run.length, at + run.length + 2));
        const isCode = (part: string) => inWords(part) && !(isInPhrase && /^\p{Ll}/u.test(part));
        if (!parts.some(isCode)) return run;
        return parts
          .map((part) => (isCode(part) ? `${inWords(part)},` : /\d/.test(part) ? `${part},` : part))
          .join(' ');
      },
    )
    .replace(/[([]([^()[\]]*),[)\]]/g, ', $1,');
}
