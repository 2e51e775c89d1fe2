import { Link } from 'wouter';
import { allergenName, ALLERGENS } from '../../../domain/menu/allergens.ts';
import type { Doubt } from '../../../domain/menu/doubt.ts';
import { counted, listed } from '../../../domain/wording.ts';
import { explainDoubt } from '../../words/manager/doubts.ts';
import { SomeOf } from '../../ui/some-of.tsx';
import type { CheckedItem } from './checked-item.ts';

/** The others are told where an item is confirmed, or among the warnings. */
const LISTED: Doubt['reason'][] = ['unsure', 'unanswered', 'suggested', 'namesake'];

/** Items of which an imported file said something that only the kitchen can settle. */
export function DoubtedItems({ checked }: { checked: CheckedItem[] }) {
  const doubted = checked
    .map(({ item, doubts }) => ({
      item,
      open: [...doubts].filter(([, { reason }]) => LISTED.includes(reason)),
    }))
    .filter(({ open }) => open.length > 0);
  if (doubted.length === 0) return null;

  return (
    <section className="menu-section">
      <h2>{counted(doubted.length, 'item')} in doubt</h2>
      <p className="small">Ask the kitchen, then choose each allergen on the item’s own page.</p>
      <SomeOf all={doubted} step={5}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map(({ item, open }) => (
              <li key={item.id}>
                <Link className="row-link" href={`/manage/menus/${item.menuId}/items/${item.id}`}>
                  <span className="entry-name">{item.name}</span>
                  {[...Map.groupBy(open, (one) => explainDoubt(...one))].map(([why, alike]) => (
                    <span key={why} className="small">
                      {why} In doubt:{' '}
                      {alike.length === ALLERGENS.length
                        ? 'every allergen'
                        : listed(alike.map(([allergen]) => allergenName(allergen)))}
                      .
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
