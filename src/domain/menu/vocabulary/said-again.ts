import { bareWordsOf, clausesOf, dictionary } from './dictionary.ts';

/** Tells the words of a translation that only name again what the original does. */
export function saidAgainIn(translation: string, original: string[]): (word: string) => boolean {
  const said = dictionary().sensesIn(original.join(';'));
  // The "queso" of "queso parmesano" is the parmesan, and any other "queso" is new.
  const names = clausesOf(translation).flatMap((words) => {
    const all = dictionary().namesIn(words);
    const translated = all.filter(({ senses }) => senses.some((sense) => said.has(sense)));
    return all.map(({ key, from, to }) => ({
      key,
      isSaid: translated.some((whole) => whole.from <= from && to <= whole.to),
    }));
  });
  const byKey = Map.groupBy(names, ({ key }) => key);
  return (word) =>
    byKey.get(dictionary().keyOf(bareWordsOf(word)))?.every(({ isSaid }) => isSaid) ?? false;
}
