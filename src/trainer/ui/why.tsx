import { t } from '@lingui/core/macro';
import { createContext, use, useEffect, useState } from 'react';
import { asOwn } from '../../domain/menu/component.ts';
import { statusFor, type Avoidance } from '../../domain/menu/diets.ts';
import type { Listing } from '../../domain/menu/served-items.ts';
import type * as SourceWords from '../../domain/menu/source-words.ts';
import { isPresentIn, sourcesOf } from '../../domain/menu/sources.ts';
import { avoidanceName } from '../words/diets.ts';
import { enumerated } from '../words/format.ts';
import { adviceOn, sourceHeading, sourceWords } from '../words/sources.ts';

let loaded: typeof SourceWords | undefined;

/** A screen that a visit begins on has no room to fetch the vocabulary. */
export const MayFetchVocabulary = createContext(true);

/** The vocabulary is large. Until it arrives, or if it never does, the component is named alone. */
function useVocabulary() {
  const [vocabulary, setVocabulary] = useState(loaded);
  const mayFetch = use(MayFetchVocabulary);
  useEffect(() => {
    if (!mayFetch) return;
    import('../../domain/menu/source-words.ts').then(
      (module) => setVocabulary((loaded = module)),
      () => undefined,
    );
  }, [mayFetch]);
  return vocabulary;
}

/** "Fish: anchovy, in the aioli. Ask for it without.", for each of these that the item holds or may. */
export function Why({ item, avoidances }: { item: Listing; avoidances: Avoidance[] }) {
  const vocabulary = useVocabulary();

  function explain(avoidance: Avoidance): string {
    const status = statusFor(item, avoidance);
    const sources = sourcesOf(item, avoidance).map((source) => ({
      ...source,
      // "Celery: celery" says nothing, and nor does "Apio: celery".
      words: (vocabulary?.ingredientsBehind(item, source.origin, avoidance) ?? []).filter(
        (word) => ![avoidanceName(avoidance), avoidance].some((name) => name.startsWith(word)),
      ),
    }));
    if (sources.every(({ part, words, isTrace }) => !part && (isTrace || words.length === 0)))
      return '';
    // With no word to show for it, the dish's own mark may be there only for a part's sake.
    const told = sources.filter(
      ({ part, words, isTrace }) => part ?? (isTrace || words.length > 0),
    );
    const where = told.map((source) => sourceWords(source, source.words)).join('; ');
    const own = told.length < sources.length && t`The dish itself is marked for it too.`;
    const isOwnUnknown =
      status === 'may_contain' && statusFor(asOwn(item), avoidance) === 'unknown';
    const open =
      isOwnUnknown && sources.every(({ part }) => part) && t`The dish itself is not confirmed.`;
    return [t`${where}.`, own, open, adviceOn(status, sources)].filter(Boolean).join(' ');
  }

  const present = avoidances.filter((one) => isPresentIn(item, one));
  return [...Map.groupBy(present, explain)].map(([explanation, alike]) => {
    const what = enumerated(
      alike
        .map(sourceHeading)
        .map((heading, index) => (index > 0 ? heading.toLowerCase() : heading)),
    );
    return (
      explanation && (
        <span key={explanation} className="why">
          <strong>{t`${what}:`}</strong> {explanation}
        </span>
      )
    );
  });
}
