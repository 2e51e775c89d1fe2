import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  ALLERGENS,
  allergensThatAre,
  statusOf,
  type Allergen,
} from '../../../domain/menu/allergens.ts';
import { confirmable, type ReasonToCheck } from '../../../domain/menu/reasons-to-check.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { allergenName } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';
import { whyCheck } from '../../words/manager/reasons-to-check.ts';
import { partName } from '../../words/sources.ts';
import { MarkAll, MarkSelect, type Marking } from './mark-select.tsx';

interface Props extends Marking {
  item: Listing;
  toCheck: Map<Allergen, ReasonToCheck>;
}

export function AllergenMarks({ item, toCheck, ...marking }: Props) {
  const unmarked = confirmable(item, toCheck);
  const count = unmarked.length;
  const heldBack = allergensThatAre('unknown', item).filter((allergen) => toCheck.has(allergen));
  const allergens = listed(heldBack.map(allergenName));
  const suggested = heldBack.filter((allergen) => toCheck.get(allergen)?.reason === 'word');
  const suggestions = listed(suggested.map(allergenName));
  const parts = listed((item.held ?? []).map(partName));
  // One thing said of the whole item is said once.
  const unsure = [...toCheck].find(([, { reason }]) => reason === 'unsure');

  function noteOn(allergen: Allergen) {
    const why = toCheck.get(allergen);
    if (why) return why.reason !== 'unsure' && whyCheck(allergen, why);
    if (!item.claimedFree.includes(allergen)) return false;
    return item.isSpecial
      ? t`Confirmed when it was last served.`
      : t`The imported file called this free.`;
  }
  const isAlarming = (allergen: Allergen) =>
    toCheck.has(allergen) && toCheck.get(allergen)?.reason !== 'no_column';

  return (
    <section className="part stack">
      <h2>{t`Allergens`}</h2>
      <p className="small">
        {t`Choosing Free is your confirmation.`}{' '}
        {marking.statuses.includes('removable') &&
          t`Removable means that it is in the dish, and the kitchen can leave it out.`}
      </p>
      {parts && (
        <p className="notice">
          <Trans>
            Mark it <strong>apart from the {parts}</strong>. What comes from there is added for you.
          </Trans>
        </p>
      )}
      {unsure && (
        <p className="notice">
          {whyCheck(...unsure)} {t`That could mean any allergen, so choose each one yourself.`}
        </p>
      )}
      <div className="marks">
        {ALLERGENS.map((allergen) => (
          <MarkSelect
            key={allergen}
            avoidance={allergen}
            status={statusOf(item, allergen)}
            note={noteOn(allergen)}
            isAlarming={isAlarming(allergen)}
            {...marking}
          />
        ))}
      </div>
      <div className="cluster">
        <MarkAll all={suggested} as="contains" onMark={marking.onMark}>
          {t`Mark that it contains ${suggestions}`}
        </MarkAll>
        <MarkAll all={unmarked} as="free" onMark={marking.onMark}>
          {plural(count, {
            one: 'Confirm the other one as free',
            other: 'Confirm the other # as free',
          })}
        </MarkAll>
      </div>
      {heldBack.length > 0 && !unsure && (
        <p className="small">
          {t`In doubt, so free only if you choose each by itself: ${allergens}.`}
        </p>
      )}
    </section>
  );
}
