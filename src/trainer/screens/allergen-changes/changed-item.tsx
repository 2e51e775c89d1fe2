import { t } from '@lingui/core/macro';
import {
  ALLERGENS,
  MOST_SEVERE_FIRST,
  statusOf,
  type Allergen,
  type AllergenStatus,
} from '../../../domain/menu/allergens.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import type { AllergenChanges } from '../../api/allergen-changes.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { allergenLabel, statusLabel } from '../../words/allergens.ts';
import { ago, enumerated } from '../../words/format.ts';
import '../../ui/styles/allergen-changes.css';

const label = (status: AllergenStatus) =>
  status === 'free' ? t`Confirmed free` : statusLabel(status);

function formerly(was: AllergenStatus, status: AllergenStatus): string {
  const former = label(was).toLowerCase();
  return was === status ? t`Changed, and confirmed again` : t`Before: ${former}`;
}

/** The allergens that changed, under what each is now. */
export function ChangedItem({ item }: { item: AllergenChanges['items'][number] }) {
  const { workspace, now } = useRestaurant();
  const { name } = item;
  const menu = workspace.menus.find(({ id }) => id === item.menuId)?.name;
  const changed = ALLERGENS.filter((allergen) => item.was[allergen]);
  const wasOf = (allergen: Allergen) => statusOf({ allergens: item.was }, allergen);

  return (
    <li className="stack changed-item">
      <div>
        <h2 className="entry-name">{item.isSpecial ? t`Special: ${name}` : name}</h2>
        <p className="small">
          {[menu, ago(now - toEpochMs(item.changedAt))].filter(Boolean).join(' · ')}
        </p>
      </div>
      {!item.isServed && (
        <p className="notice">{t`No longer served. If a guest already has it, ask the kitchen.`}</p>
      )}
      <dl className="facts allergen-facts">
        {MOST_SEVERE_FIRST.map((status) => {
          const allergens = changed.filter((allergen) => statusOf(item, allergen) === status);
          return (
            allergens.length > 0 && (
              <div key={status} className={status}>
                <dt>{label(status)}</dt>
                <dd>
                  {[...Map.groupBy(allergens, wasOf)].map(([was, alike]) => (
                    <p key={was}>
                      {enumerated(alike.map(allergenLabel))}
                      <br />
                      <span className="small">{formerly(was, status)}</span>
                    </p>
                  ))}
                </dd>
              </div>
            )
          );
        })}
      </dl>
    </li>
  );
}
