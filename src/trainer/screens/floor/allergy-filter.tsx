import { useRef } from 'react';
import {
  ALLERGEN_LABELS,
  allergenName,
  ALLERGENS,
  type Allergen,
} from '../../../domain/menu/allergens.ts';
import { listed } from '../../../domain/wording.ts';
import { Toggles } from '../../ui/toggles.tsx';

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
        {allergies.length > 0 ? 'Change the guest’s allergies' : 'A guest has an allergy'}
      </summary>
      <div className="stack">
        <Toggles
          legend="What must the guest avoid?"
          options={ALLERGENS.map((allergen) => [allergen, ALLERGEN_LABELS[allergen]] as const)}
          chosen={allergies}
          onChange={onChange}
        />
        <p className="small">
          For “shellfish”, choose crustaceans and molluscs. For “nuts”, choose tree nuts and
          peanuts. For an allergy that is not listed, ask the kitchen.
        </p>
        {allergies.length > 0 && (
          <div className="cluster save-bar">
            <button type="button" className="button" onClick={showResults}>
              Show results
            </button>
          </div>
        )}
      </div>
    </details>
  );
}

/** Stays in view, so that the last table's allergies are not taken for this one's. */
export function ActiveFilter({ allergies, onChange }: Props) {
  return (
    <p className="active-filter">
      <strong>Guest avoids {listed(allergies.map(allergenName))}</strong>
      <button type="button" className="button secondary compact" onClick={() => onChange([])}>
        Clear
      </button>
    </p>
  );
}
