import { t } from '@lingui/core/macro';
import { foldAllergenText, FREE_OF } from '../../../domain/menu/allergen-words.ts';
import { isDiet, type Avoidance } from '../../../domain/menu/diets.ts';
import { avoidanceName, dietLabel } from '../../words/diets.ts';
import { listed } from '../../words/format.ts';
import { TO_ALLERGEN } from '../../words/to-allergen.ts';

interface Props {
  query: string;
  /** What the query names, and the filter does not have yet. */
  offered: Avoidance[];
  onFilter: (more: Avoidance[]) => void;
}

/** What a search leaves out is not free of the word, and a server in a hurry may take it so. */
export function SearchCaution({ query, offered, onFilter }: Props) {
  const asksForAbsence = FREE_OF.test(foldAllergenText(query));
  const caution = asksForAbsence
    ? t`A search cannot tell what a dish is free of: it lists those that mention a word. Ask the kitchen.`
    : t`A search finds only what is written. A dish that it leaves out may still have it, so ask the kitchen.`;
  if (offered.length === 0) return <p className={asksForAbsence ? 'notice' : 'small'}>{caution}</p>;

  const toAllergens = listed(offered.flatMap((one) => (isDiet(one) ? [] : TO_ALLERGEN[one]())));
  const wanted = listed(
    offered.map((one) => {
      const food = avoidanceName(one);
      return (isDiet(one) ? dietLabel(one) : t`No ${food}`).toLowerCase();
    }),
  );
  return (
    <p className="notice">
      {caution}{' '}
      <button type="button" className="text-button" onClick={() => onFilter(offered)}>
        {offered.some(isDiet) ? t`Filter for ${wanted}` : t`Filter for an allergy ${toAllergens}`}
      </button>
    </p>
  );
}
