import { Link } from 'wouter';
import { allergenName, statusOf } from '../../../domain/menu/allergens.ts';
import { counted, listed } from '../../../domain/wording.ts';
import { SomeOf } from '../../ui/some-of.tsx';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { saveItem } from '../../api/items.ts';
import { change } from '../../sync/queries.ts';
import type { CheckedItem } from './checked-item.ts';

export function Warnings({ checked }: { checked: CheckedItem[] }) {
  const warned = checked.filter(({ hints }) => hints.length > 0);
  if (warned.length === 0) return null;

  function markContains({ item, hints }: Omit<CheckedItem, 'doubts'>) {
    const marks = Object.fromEntries(hints.map(({ allergen }) => [allergen, 'contains']));
    return change(saveItem(item, { ...item, allergens: { ...item.allergens, ...marks } }));
  }

  return (
    <section className="menu-section">
      <h2>{counted(warned.length, 'item')} to check</h2>
      <p className="small">
        Their words suggest an allergen that is not marked. This catches common cases only: no
        warning does not mean no allergen.
      </p>
      <SomeOf all={warned} step={5}>
        {(shown) => (
          <ul className="plain-list rows wordy">
            {shown.map(({ item, hints }) => (
              <li key={item.id}>
                <Link className="row-link" href={`/manage/menus/${item.menuId}/items/${item.id}`}>
                  <span className="entry-name">{item.name}</span>
                  {[...Map.groupBy(hints, ({ word }) => word)].map(([word, alike]) => (
                    <span key={word} className="small">
                      “{word}” suggests{' '}
                      {listed(alike.map(({ allergen }) => allergenName(allergen)))}
                      {alike.some(({ allergen }) => statusOf(item, allergen) === 'free') && (
                        <strong>, but it is confirmed free</strong>
                      )}
                    </span>
                  ))}
                </Link>
                <ActionButton
                  label="Mark as contains"
                  subject={item.name}
                  run={() => markContains({ item, hints })}
                />
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
    </section>
  );
}
