import { plural, t } from '@lingui/core/macro';
import { Link } from 'wouter';
import { ALLERGENS, type Allergen } from '../../../domain/menu/allergens.ts';
import type { ReasonToCheck } from '../../../domain/menu/reasons-to-check.ts';
import { SomeOf } from '../../ui/some-of.tsx';
import { allergenName } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';
import { whyCheck } from '../../words/manager/reasons-to-check.ts';
import type { CheckedItem } from './checked-item.ts';

/** The others are told where an item is confirmed, or among the warnings. */
const LISTED: ReasonToCheck['reason'][] = ['unsure', 'unanswered', 'suggested', 'namesake'];

function inDoubt(some: Allergen[]): string {
  if (some.length === ALLERGENS.length) return t`In doubt: every allergen.`;
  const allergens = listed(some.map(allergenName));
  return t`In doubt: ${allergens}.`;
}

/** Items of which an imported file said something that only the kitchen can settle. */
export function ItemsToCheck({ checked }: { checked: CheckedItem[] }) {
  const unsettled = checked
    .map(({ item, toCheck }) => ({
      item,
      open: [...toCheck].filter(([, { reason }]) => LISTED.includes(reason)),
    }))
    .filter(({ open }) => open.length > 0);
  const count = unsettled.length;
  if (count === 0) return null;

  return (
    <section className="menu-section">
      <h2>{plural(count, { one: '# item in doubt', other: '# items in doubt' })}</h2>
      <p className="small">{t`Ask the kitchen, then choose each allergen on the item’s own page.`}</p>
      <SomeOf all={unsettled} step={5}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map(({ item, open }) => (
              <li key={item.id}>
                <Link className="row-link" href={`/manage/menus/${item.menuId}/items/${item.id}`}>
                  <span className="entry-name">{item.name}</span>
                  {[...Map.groupBy(open, (one) => whyCheck(...one))].map(([why, alike]) => (
                    <span key={why} className="small">
                      {why} {inDoubt(alike.map(([allergen]) => allergen))}
                    </span>
                  ))}
                </Link>
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
    </section>
  );
}
