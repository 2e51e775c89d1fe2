import { isSlipOf } from '../../menu/typos.ts';
import { bareWordsOf, dictionary, type Named } from '../../menu/vocabulary/dictionary.ts';
import { singularsOf } from '../../menu/vocabulary/tokens.ts';
import { isLooseFor, isSaidIn, isSpanish } from './loose-names.ts';

/** They join a name's foods, and either language may have them where the other has none. */
const JOINING = new Set(['and', 'n', 'with', 'in', 'y', 'e', 'con', 'en']);

const shareSense = (a: Named, b: Named) => a.senses.some((sense) => b.senses.includes(sense));

/** Both are in the dictionary, as different foods: "pimienta" is no mistyping of "pimiento". */
export function areOtherNames(a: string, b: string): boolean {
  const [[one], [other]] = [dictionary().namesAt([a], 0), dictionary().namesAt([b], 0)];
  return one !== undefined && other !== undefined && !shareSense(one, other);
}

/** A slip from one of these names' Spanish, and from no other food's. */
function mistyped(word: string, names: Named[]): Named | undefined {
  const forms = [word, ...singularsOf(word)];
  const byEar = dictionary().respelled(word);
  const near = [...dictionary().spellings].flatMap(([spelling, key]) =>
    (byEar === word ? forms.some((form) => isSlipOf(form, spelling)) : spelling === byEar)
      ? key
      : [],
  );
  return names.find(
    ({ senses }) =>
      near.length > 0 && near.every((key) => senses.some(({ es }) => es.includes(key))),
  );
}

/**
 * What was typed, with each food that the answer has too in the answer's own word for it: "tacos de
 * camarón" is "tacos shrimp" for Shrimp Tacos. Nothing, if it gives only part of a food's name.
 *
 * With texts `about` the dish it is read loosely: Spanish for what they say is left out, and "sopa"
 * will do for a chowder.
 */
export function inWordsOf(answer: string, typed: string, about?: string[]): string | undefined {
  const [meant, given] = [bareWordsOf(answer), bareWordsOf(typed)];
  const names = dictionary().namesIn(meant);
  const offered = Map.groupBy(dictionary().namesIn(given), ({ from }) => from);
  const words: string[] = [];
  let isTranslated = false;

  for (let at = 0; at < given.length;) {
    const [word, here] = [given[at] ?? '', offered.get(at) ?? []];
    const own = here.find((one) => names.some((name) => shareSense(one, name)));
    const spanish = about ? here.filter((one) => isSpanish(one) && one.to >= (own?.to ?? 0)) : [];
    // The "costilla" of a short rib is all of it, and not only its "rib".
    const stands = (one: Named) =>
      names.find((name) => isLooseFor(one, name) && (!own || name.to > name.from + 1));
    const loose =
      spanish.find(stands) ??
      (own ? undefined : spanish.find((one) => isSaidIn([answer, ...(about ?? [])], one)));
    if (loose) {
      const name = stands(loose);
      if (name) words.push(...meant.slice(name.from, name.to));
      isTranslated = true;
      at = loose.to;
      continue;
    }
    const isKnown = meant.includes(word) || dictionary().namesAt(given, at).length > 0;
    const name = own
      ? (names.find(({ key }) => key === own.key) ?? names.find((one) => shareSense(own, one)))
      : isKnown
        ? undefined
        : mistyped(word, names);
    if (name) words.push(...meant.slice(name.from, name.to));
    else if (!JOINING.has(word)) words.push(word);
    isTranslated ||= name !== undefined && name.key !== own?.key;
    at = own?.to ?? at + 1;
  }

  // "Queso" is no goat cheese.
  const isCutShort = ({ from, to }: Named) => {
    const said = meant.slice(from, to).filter((word) => !JOINING.has(word));
    return said.some((word) => words.includes(word)) && !said.every((word) => words.includes(word));
  };
  if (isTranslated && names.some(isCutShort)) return undefined;
  return (about ? [...new Set(words)] : words).join(' ');
}

/** "Sopa de almejas" has one of Clam Chowder's, and "sopa" has none. */
export function hasWordOf(answer: string, typed: string): boolean {
  const [meant, senses] = [bareWordsOf(answer), dictionary().sensesIn(answer)];
  return (
    bareWordsOf(typed).some((word) => !JOINING.has(word) && meant.includes(word)) ||
    [...dictionary().sensesIn(typed)].some((sense) => senses.has(sense))
  );
}
