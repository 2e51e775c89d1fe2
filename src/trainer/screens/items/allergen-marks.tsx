import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  ALLERGENS,
  allergensThatAre,
  MOST_SEVERE_FIRST,
  statusOf,
  type Allergen,
  type Allergens,
} from '../../../domain/menu/allergens.ts';
import { confirmable, type ReasonToCheck } from '../../../domain/menu/reasons-to-check.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { allergenLabel, allergenName, statusLabel } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';
import { whyCheck } from '../../words/manager/reasons-to-check.ts';

interface Props {
  item: Item;
  toCheck: Map<Allergen, ReasonToCheck>;
  onMark: (marks: Allergens) => void;
}

export function AllergenMarks({ item, toCheck, onMark }: Props) {
  const unmarked = confirmable(item, toCheck);
  const count = unmarked.length;
  const heldBack = allergensThatAre('unknown', item).filter((allergen) => toCheck.has(allergen));
  const allergens = listed(heldBack.map(allergenName));
  // One thing said of the whole item is said once.
  const unsure = [...toCheck].find(([, { reason }]) => reason === 'unsure');

  function noteOn(allergen: Allergen) {
    const why = toCheck.get(allergen);
    if (why) return why.reason !== 'unsure' && whyCheck(allergen, why);
    return item.claimedFree.includes(allergen) && t`The imported file called this free.`;
  }
  const isAlarming = (allergen: Allergen) =>
    toCheck.has(allergen) && toCheck.get(allergen)?.reason !== 'no_column';

  return (
    <section className="part stack">
      <h2>{t`Allergens`}</h2>
      <p className="small">
        <Trans>
          Choosing Free is your confirmation. Removable means that it is in the dish, and the
          kitchen can leave it out.
        </Trans>
      </p>
      {unsure && (
        <p className="notice">
          {whyCheck(...unsure)} {t`That could mean any allergen, so choose each one yourself.`}
        </p>
      )}
      <div className="marks">
        {ALLERGENS.map((allergen) => (
          <div key={allergen} className={statusOf(item, allergen)}>
            <label htmlFor={`mark-${allergen}`}>{allergenLabel(allergen)}</label>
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
                  {statusLabel(status)}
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
            {plural(count, {
              one: 'Confirm the other one as free',
              other: 'Confirm the other # as free',
            })}
          </button>
        </p>
      )}
      {heldBack.length > 0 && !unsure && (
        <p className="small">
          {t`In doubt, so free only if you choose each by itself: ${allergens}.`}
        </p>
      )}
    </section>
  );
}
