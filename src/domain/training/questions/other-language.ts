import { isSlipOf } from '../../menu/typos.ts';
import { bareWordsOf, dictionary, type Named } from '../../menu/vocabulary/dictionary.ts';
import { singularsOf } from '../../menu/vocabulary/tokens.ts';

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
  const near = [...dictionary().spellings].flatMap(([spelling, key]) =>
    forms.some((form) => isSlipOf(form, spelling)) ? key : [],
  );
  return names.find(
    ({ senses }) =>
      near.length > 0 && near.every((key) => senses.some(({ es }) => es.includes(key))),
  );
}

/**
 * What was typed, with each food that the answer has too in the answer's own word for it: "tacos de
 * camarón" is "tacos shrimp" for Shrimp Tacos. Nothing, if it gives only part of a food's name.
 */
export function inWordsOf(answer: string, typed: string): string | undefined {
  const [meant, given] = [bareWordsOf(answer), bareWordsOf(typed)];
  const names = dictionary().namesIn(meant);
  const offered = Map.groupBy(dictionary().namesIn(given), ({ from }) => from);
  const words: string[] = [];
  let isTranslated = false;

  for (let at = 0; at < given.length;) {
    const [word, here] = [given[at] ?? '', offered.get(at) ?? []];
    const own = here.find((one) => names.some((name) => shareSense(one, name)));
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
  return isTranslated && names.some(isCutShort) ? undefined : words.join(' ');
}
