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
} from '../../../domain/menu/allergens.ts';
import { confirmable, type Doubt } from '../../../domain/menu/doubt.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { listed } from '../../../domain/wording.ts';
import { explainDoubt } from '../../words/manager/doubts.ts';

interface Props {
  item: Item;
  doubts: Map<Allergen, Doubt>;
  onMark: (marks: Allergens) => void;
}

export function AllergenMarks({ item, doubts, onMark }: Props) {
  const unmarked = confirmable(item, doubts);
  const heldBack = allergensThatAre('unknown', item).filter((allergen) => doubts.has(allergen));
  // One thing said of the whole item is said once.
  const unsure = [...doubts].find(([, { reason }]) => reason === 'unsure');

  function noteOn(allergen: Allergen) {
    const doubt = doubts.get(allergen);
    if (doubt) return doubt.reason !== 'unsure' && explainDoubt(allergen, doubt);
    return item.claimedFree.includes(allergen) && 'The imported file called this free.';
  }
  const isAlarming = (allergen: Allergen) =>
    doubts.has(allergen) && doubts.get(allergen)?.reason !== 'no_column';

  return (
    <section className="part stack">
      <h2>Allergens</h2>
      <p className="small">
        Choosing Free is your confirmation. Removable means that it is in the dish, and the kitchen
        can leave it out.
      </p>
      {unsure && (
        <p className="notice">
          {explainDoubt(...unsure)} That could mean any allergen, so choose each one yourself.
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
              className={isAlarming(allergen) ? 'field-error' : 'small'}
            >
              {noteOn(allergen)}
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
      {heldBack.length > 0 && !unsure && (
        <p className="small">
          In doubt, so free only if you choose each by itself: {listed(heldBack.map(allergenName))}.
        </p>
      )}
    </section>
  );
}
