import {
  ALLERGEN_LABELS,
  allergenName,
  ALLERGENS,
  allergensThatAre,
  MOST_SEVERE_FIRST,
  STATUS_LABELS,
  statusOf,
  type Allergen,
  type Allergens,
} from '../../../../domain/menu/allergens.ts';
import { allergenWarnings } from '../../../../domain/menu/ingredient-hints.ts';
import type { Item } from '../../../../domain/menu/item.ts';
import { listed } from '../../../../domain/wording.ts';

interface Props {
  item: Item;
  /** What the changes so far have withdrawn. */
  lapsed: Allergen[];
  onMark: (marks: Allergens) => void;
}

export function AllergenMarks({ item, lapsed, onMark }: Props) {
  const warnings = new Map(allergenWarnings(item).map(({ allergen, word }) => [allergen, word]));
  const unmarked = allergensThatAre('unknown', item).filter((allergen) => !warnings.has(allergen));

  return (
    <section className="part stack">
      <h2>Allergens</h2>
      <p className="small">
        Choosing Free is your confirmation. Removable means that it is in the dish, and the kitchen
        can leave it out.
      </p>
      {lapsed.length > 0 && (
        <p role="status" className="notice">
          This change withdraws what was free or removable: {listed(lapsed.map(allergenName))}.
          Confirm again what still holds.
        </p>
      )}
      <div className="marks">
        {ALLERGENS.map((allergen) => (
          <div key={allergen} className={statusOf(item, allergen)}>
            <label htmlFor={`mark-${allergen}`}>{ALLERGEN_LABELS[allergen]}</label>
            <select
              id={`mark-${allergen}`}
              className="input"
              aria-describedby={`mark-${allergen}-note`}
              value={statusOf(item, allergen)}
              onChange={({ target }) =>
                onMark({ [allergen]: MOST_SEVERE_FIRST[target.selectedIndex] })
              }
            >
              {MOST_SEVERE_FIRST.map((status) => (
                <option key={status} value={status}>
                  {STATUS_LABELS[status]}
                </option>
              ))}
            </select>
            <p
              id={`mark-${allergen}-note`}
              className={warnings.has(allergen) ? 'field-error' : 'small'}
            >
              {warnings.has(allergen)
                ? `“${warnings.get(allergen)}” suggests ${allergenName(allergen)}.`
                : item.claimedFree.includes(allergen) && 'The imported file called this free.'}
            </p>
          </div>
        ))}
      </div>
      {unmarked.length > 0 && (
        <p>
          <button
            type="button"
            className="button secondary compact"
            onClick={() =>
              onMark(Object.fromEntries(unmarked.map((allergen) => [allergen, 'free'])))
            }
          >
            Confirm the other {unmarked.length > 1 ? unmarked.length : 'one'} as free
          </button>
        </p>
      )}
    </section>
  );
}
