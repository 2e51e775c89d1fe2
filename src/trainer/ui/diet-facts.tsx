import { t } from '@lingui/core/macro';
import { MOST_SEVERE_FIRST, type AllergenStatus } from '../../domain/menu/allergens.ts';
import { statusFor, type Avoidance, type Diet } from '../../domain/menu/diets.ts';
import type { Listing } from '../../domain/menu/served-items.ts';
import { avoidanceLabel, dietLabel, isWayOfEating, statusLabelFor } from '../words/diets.ts';
import { enumerated, listed } from '../words/format.ts';
import { Why } from './why.tsx';

interface Props {
  item: Listing;
  diets: Diet[];
  /** What the guest avoids, which is worth a reason. */
  needs?: Avoidance[];
}

/** A dish suits a vegan, and contains garlic. */
function headingOf(diet: Diet, status: AllergenStatus): string {
  if (status === 'unknown') return t`Not confirmed`;
  return status === 'free' && !isWayOfEating(diet) ? t`Has no` : statusLabelFor(diet, status);
}

/** Which diets an item suits, with every one accounted for. */
export function DietFacts({ item, diets, needs = [] }: Props) {
  const byStatus = Map.groupBy(diets, (diet) => statusFor(item, diet));
  const claimed = byStatus.get('unknown')?.filter((diet) => item.claimedDiets.includes(diet)) ?? [];
  const claims = listed(claimed.map((diet) => dietLabel(diet).toLowerCase()));
  return (
    <dl className="facts allergen-facts" aria-label={t`Diets`}>
      {MOST_SEVERE_FIRST.flatMap((status) =>
        [...Map.groupBy(byStatus.get(status) ?? [], (diet) => headingOf(diet, status))].map(
          ([heading, alike]) => (
            <div key={heading} className={status}>
              <dt>{heading}</dt>
              <dd>
                {enumerated(alike.map(status === 'unknown' ? dietLabel : avoidanceLabel))}
                {status === 'unknown' && (
                  <span className="why">
                    {claims && t`The menu says ${claims}, but no manager has confirmed it.`}{' '}
                    {t`Ask the kitchen first.`}
                  </span>
                )}
              </dd>
              <dd className="whys">
                <Why
                  item={item}
                  avoidances={alike.filter(
                    (diet) =>
                      status === 'removable' || !isWayOfEating(diet) || needs.includes(diet),
                  )}
                />
              </dd>
            </div>
          ),
        ),
      )}
    </dl>
  );
}
