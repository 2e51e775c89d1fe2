import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useRef } from 'react';
import { ALLERGENS, type Allergen } from '../../../domain/menu/allergens.ts';
import { Toggles } from '../../ui/toggles.tsx';
import { allergenLabel, allergenName } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';

interface Props {
  allergies: Allergen[];
  onChange: (chosen: Allergen[]) => void;
}

export function AllergyFilter({ allergies, onChange }: Props) {
  const summary = useRef<HTMLElement>(null);

  function showResults() {
    summary.current?.click();
    summary.current?.focus();
  }

  return (
    <details className="disclosure">
      <summary ref={summary}>
        {allergies.length > 0 ? t`Change the guest’s allergies` : t`A guest has an allergy`}
      </summary>
      <div className="stack">
        <Toggles
          legend={t`What must the guest avoid?`}
          options={ALLERGENS.map((allergen) => [allergen, allergenLabel(allergen)] as const)}
          chosen={allergies}
          onChange={onChange}
        />
        <p className="small">
          <Trans>
            For “shellfish”, choose crustaceans and molluscs. For “nuts”, choose tree nuts and
            peanuts. For an allergy that is not listed, ask the kitchen.
          </Trans>
        </p>
        {allergies.length > 0 && (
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
export function ActiveFilter({ allergies, onChange }: Props) {
  const allergens = listed(allergies.map(allergenName));
  return (
    <p className="active-filter">
      <strong>
        <Trans>Guest avoids {allergens}</Trans>
      </strong>
      <button type="button" className="button secondary compact" onClick={() => onChange([])}>
        <Trans>Clear</Trans>
      </button>
    </p>
  );
}
