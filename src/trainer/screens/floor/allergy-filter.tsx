import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useRef } from 'react';
import { ALLERGENS } from '../../../domain/menu/allergens.ts';
import { isDiet, type Avoidance, type Diet } from '../../../domain/menu/diets.ts';
import { Toggles } from '../../ui/toggles.tsx';
import { allergenLabel } from '../../words/allergens.ts';
import { avoidanceName, dietLabel, isWayOfEating } from '../../words/diets.ts';
import { listed } from '../../words/format.ts';

interface Props {
  needs: Avoidance[];
  onChange: (chosen: Avoidance[]) => void;
}

export function AllergyFilter({ needs, diets, onChange }: Props & { diets: Diet[] }) {
  const [chosenDiets, allergies] = [needs.filter(isDiet), needs.filter((one) => !isDiet(one))];
  // One that the restaurant has stopped tracking must still be there to untick.
  const offered = [...new Set([...diets, ...chosenDiets])];
  const summary = useRef<HTMLElement>(null);

  function showResults() {
    summary.current?.click();
    summary.current?.focus();
  }

  return (
    <details className="disclosure">
      <summary ref={summary}>
        {needs.length > 0
          ? t`Change the guest’s allergies or diet`
          : t`A guest has an allergy or a diet`}
      </summary>
      <div className="stack">
        <Toggles
          legend={t`What must the guest avoid?`}
          options={ALLERGENS.map((allergen) => [allergen, allergenLabel(allergen)] as const)}
          chosen={allergies}
          onChange={(chosen) => onChange([...chosen, ...chosenDiets])}
        />
        <Toggles
          legend={t`Diets and other foods`}
          options={offered.map((diet) => [diet, dietLabel(diet)] as const)}
          chosen={chosenDiets}
          onChange={(chosen) => onChange([...allergies, ...chosen])}
        />
        <p className="small">
          <Trans>
            For “shellfish”, choose crustaceans and molluscs. For “nuts”, choose tree nuts and
            peanuts. For anything that is not listed, ask the kitchen.
          </Trans>
        </p>
        {needs.length > 0 && (
          <div className="cluster save-bar">
            <button type="button" className="button" onClick={showResults}>
              <Trans>Show results</Trans>
            </button>
          </div>
        )}
      </div>
    </details>
  );
}

/** Stays in view, so that the last table's allergies are not taken for this one's. */
export function ActiveFilter({ needs, onChange }: Props) {
  const diet = listed(needs.filter(isWayOfEating).map(avoidanceName));
  const allergens = listed(needs.filter((one) => !isWayOfEating(one)).map(avoidanceName));
  const ofDiet = allergens ? t`Guest is ${diet} and avoids ${allergens}` : t`Guest is ${diet}`;
  return (
    <p className="active-filter">
      <strong>{diet ? ofDiet : t`Guest avoids ${allergens}`}</strong>
      <button type="button" className="button secondary compact" onClick={() => onChange([])}>
        {t({ message: 'Clear', context: 'The guest filter' })}
      </button>
    </p>
  );
}
