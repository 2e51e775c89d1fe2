import { wordsOf as entriesOf } from '../../menu/vocabulary/word-list.ts';
import { wordsOf } from '../overlap.ts';

export interface Thesaurus {
  /** Each is a list of names for one thing, with commas between them. */
  same: string[];
  /** By a general word, its kinds. Each is alike to that word, and not to the other kinds. */
  kinds: Record<string, string>;
}

const LONGEST_NAME = 4;

/** Without a last vowel, which is all that sets gambero apart from gamberi. */
const stemsOf = (text: string) => wordsOf(text).map((word) => word.replace(/(?<=.{4})[aeio]$/, ''));

const keyOf = (name: string) => stemsOf(name).join(' ');

const keysOf = (list: string) => entriesOf(list).map(keyOf);

function phrasesIn(text: string): string[] {
  const stems = stemsOf(text);
  return stems.flatMap((_, start) =>
    stems
      .slice(start, start + LONGEST_NAME)
      .map((_, last, run) => run.slice(0, last + 1).join(' ')),
  );
}

function linked(links: { from: string[]; to: string[] }[]): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const { from, to } of links)
    for (const key of from) index.set(key, [...(index.get(key) ?? []), ...to]);
  return index;
}

/** Tells which texts may name the same thing, or a thing and its general word. */
export function likenessBy({ same, kinds }: Thesaurus) {
  const synonyms = linked(same.map(keysOf).map((names) => ({ from: names, to: names })));
  const generalWords = linked(
    Object.entries(kinds).map(([general, list]) => ({ from: keysOf(list), to: keysOf(general) })),
  );
  const withSynonyms = (keys: string[]) => keys.flatMap((key) => synonyms.get(key) ?? key);

  function wordsAbove(keys: string[]): Set<string> {
    const justAbove = (some: string[]) =>
      withSynonyms(some).flatMap((key) => generalWords.get(key) ?? []);
    const above = new Set(justAbove(keys));
    for (const word of above) for (const next of justAbove([word])) above.add(next);
    return new Set(withSynonyms([...above]));
  }

  return {
    isListed: (name: string) => synonyms.has(keyOf(name)) || generalWords.has(keyOf(name)),
    alikeTo: (text: string): ((other: string) => boolean) => {
      const own = phrasesIn(text);
      const alike = new Set([...own.flatMap((key) => synonyms.get(key) ?? []), ...wordsAbove(own)]);
      return (other) => {
        const phrases = phrasesIn(other);
        if (phrases.some((phrase) => alike.has(phrase))) return true;
        const above = wordsAbove(phrases);
        return own.some((phrase) => above.has(phrase));
      };
    },
  };
}
