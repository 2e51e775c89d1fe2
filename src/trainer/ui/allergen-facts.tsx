import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  ALLERGENS,
  allergensThatAre,
  MOST_SEVERE_FIRST,
  type Allergen,
  type AllergenStatus,
} from '../../domain/menu/allergens.ts';
import type { Distrusted } from '../../domain/menu/guest-check.ts';
import { whatToLeaveOut } from '../../domain/menu/leave-out.ts';
import type { Listing } from '../../domain/menu/served-items.ts';
import { allergenLabel, allergenName, statusLabel } from '../words/allergens.ts';
import { enumerated, listed } from '../words/format.ts';
import { Why } from './why.tsx';

/** A lesson is `brief`: a long list of what is absent would bury what has to be remembered. */
export function AllergenFacts({ item, brief }: { item: Listing & Distrusted; brief?: boolean }) {
  const leaveOut = whatToLeaveOut(item, allergenLabel);
  const onceRemovable = listed((item.onceRemovable ?? []).map(allergenName));
  return (
    <dl className="facts allergen-facts">
      {MOST_SEVERE_FIRST.map((status) => {
        const allergens = allergensThatAre(status, item);
        return (
          allergens.length > 0 && (
            <div key={status} className={status}>
              <dt>{status === 'free' ? t`Confirmed free` : statusLabel(status)}</dt>
              <dd>
                {nameAllergens(allergens, status, brief)}
                {status === 'removable' && leaveOut && (
                  <p className="small">
                    <Trans>Leave out: {leaveOut}</Trans>
                  </p>
                )}
                {status === 'unknown' && onceRemovable && (
                  <p>
                    <strong>
                      <Trans>As served, it has {onceRemovable}.</Trans>
                    </strong>
                  </p>
                )}
              </dd>
              <dd className="whys">
                <Why item={item} avoidances={allergens} />
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

function nameAllergens(allergens: Allergen[], status: AllergenStatus, brief?: boolean): string {
  const count = allergens.length;
  const isAll = count === ALLERGENS.length;
  if (isAll && status === 'unknown')
    return t`About any allergy. There is no confirmation to rely on.`;
  const isTheRest = brief && ['unknown', 'free'].includes(status) && count > ALLERGENS.length / 2;
  if (!isTheRest) return enumerated(allergens.map(allergenLabel));
  return isAll
    ? t`All ${count} allergens that we track`
    : t`The other ${count} allergens that we track`;
}
