import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  allergensNamedIn,
  foldAllergenText,
  FREE_OF,
} from '../../../domain/menu/allergen-words.ts';
import type { Allergen } from '../../../domain/menu/allergens.ts';
import type { Avoidance, Diet } from '../../../domain/menu/diets.ts';
import { fold } from '../../../domain/menu/fold.ts';
import { singularsOf } from '../../../domain/menu/vocabulary/tokens.ts';
import { avoidanceName, dietLabel } from '../../words/diets.ts';
import { listed } from '../../words/format.ts';

interface Props {
  query: string;
  /** The allergens that the search took it for: "mariscos" is two. */
  sought?: Allergen[];
  diets: Diet[];
  needs: Avoidance[];
  onFilter: (more: Avoidance[]) => void;
}

/** What a search leaves out is not free of the word, and a server in a hurry may take it so. */
export function SearchCaution({ query, sought = [], diets, needs, onFilter }: Props) {
  const words = foldAllergenText(query);
  const isNew = (one: Avoidance) => !needs.includes(one);
  const allergies = [...new Set([...allergensNamedIn(words), ...sought])].filter(isNew);
  const isTyped = (name: string) =>
    [name, ...singularsOf(name)].some((form) => ` ${words}`.includes(` ${form}`));
  const named = diets.filter((one) => isNew(one) && isTyped(fold(avoidanceName(one))));
  const more = [...allergies, ...named];
  const asksForAbsence = FREE_OF.test(words);
  const caution = asksForAbsence
    ? t`A search cannot tell what a dish is free of: it lists those that mention a word. Ask the kitchen.`
    : t`A search finds only what is written. A dish that it leaves out may still have it, so ask the kitchen.`;
  if (more.length === 0) return <p className={asksForAbsence ? 'notice' : 'small'}>{caution}</p>;

  const allergens = listed(allergies.map(avoidanceName));
  const wanted = listed([
    ...allergies.map(avoidanceName),
    ...named.map((one) => dietLabel(one).toLowerCase()),
  ]);
  return (
    <p className="notice">
      {allergies.length > 0 ? (
        <Trans>A dish that a search leaves out may still have an allergen.</Trans>
      ) : (
        caution
      )}{' '}
      <button type="button" className="text-button" onClick={() => onFilter(more)}>
        {named.length > 0 ? t`Filter for ${wanted}` : t`Filter for an allergy to ${allergens}`}
      </button>
    </p>
  );
}
