import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { statusOf, type Allergen } from '../../../domain/menu/allergens.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { saveItem } from '../../api/items.ts';
import { change } from '../../sync/queries.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { SomeOf } from '../../ui/some-of.tsx';
import { allergenName } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';
import type { CheckedItem } from './checked-item.ts';

export function Warnings({ checked }: { checked: CheckedItem[] }) {
  const warned = checked.filter(({ hints }) => hints.length > 0);
  const count = warned.length;
  if (count === 0) return null;

  function markContains({ item, hints }: Omit<CheckedItem, 'toCheck'>) {
    const marks = Object.fromEntries(hints.map(({ allergen }) => [allergen, 'contains']));
    return change(saveItem(item, { ...item, allergens: { ...item.allergens, ...marks } }));
  }

  return (
    <section className="menu-section">
      <h2>{plural(count, { one: '# item to check', other: '# items to check' })}</h2>
      <p className="small">
        <Trans>
          Their words suggest an allergen that is not marked. This catches common cases only: no
          warning does not mean no allergen.
        </Trans>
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
                      <Suggestion
                        item={item}
                        word={word}
                        suggested={alike.map(({ allergen }) => allergen)}
                      />
                    </span>
                  ))}
                </Link>
                <ActionButton
                  label={t`Mark as contains`}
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

function Suggestion({
  item,
  word,
  suggested,
}: {
  item: Item;
  word: string;
  suggested: Allergen[];
}) {
  const allergens = listed(suggested.map(allergenName));
  return suggested.some((allergen) => statusOf(item, allergen) === 'free') ? (
    <Trans>
      “{word}” suggests {allergens}
      <strong>, but it is confirmed free</strong>
    </Trans>
  ) : (
    <Trans>
      “{word}” suggests {allergens}
    </Trans>
  );
}
