import { t } from '@lingui/core/macro';
import { useMemo, useState } from 'react';
import type { Item } from '../../../domain/menu/item.ts';
import { namesakeNotes, withNote } from '../../../domain/menu/namesakes.ts';
import { itemsAt } from '../../../domain/menu/served-items.ts';
import { setPriority } from '../../api/training-settings.ts';
import { TextField } from '../../../ui/field.tsx';
import { SomeOf } from '../../ui/some-of.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { SharedMenuNotice } from '../../ui/manager/shared-menu-notice.tsx';
import { change } from '../../sync/queries.ts';
import { priceLine, sectionLabel } from '../../words/items.ts';
import { useMenuSearch } from '../../ui/use-menu-search.ts';

export function PriorityItems() {
  const { workspace, restaurant } = useRestaurant();
  const [typed, setTyped] = useState('');
  const items = useMemo(() => itemsAt(workspace, restaurant.id), [workspace, restaurant.id]);
  const search = useMenuSearch(items);
  const notes = useMemo(() => namesakeNotes(items, priceLine), [items]);
  const labelOf = ({ id, name }: Item) => withNote(name, notes.get(id));
  const found = search(typed);

  return (
    <section className="menu-section stack">
      <h2>{t`Priority items`}</h2>
      <p className="small">{t`These are in every job’s first stage, and lead each stage.`}</p>
      {workspace.menus
        .filter(({ restaurantIds }) => restaurantIds.includes(restaurant.id))
        .map(({ id }) => (
          <SharedMenuNotice key={id} menuId={id}>
            {t`So do its priority items.`}
          </SharedMenuNotice>
        ))}
      <TextField
        name="search"
        label={t`Find an item`}
        type="search"
        required={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {found.length === 0 && <p role="status">{t`No item matches.`}</p>}
      <SomeOf all={found} step={50}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map((item) => (
              <li key={item.id}>
                <p className="row-text">
                  <span className="entry-name">{labelOf(item)}</span>
                  <span className="small">
                    {sectionLabel(item)}{' '}
                    {item.isPriority && <span className="badge gain">{t`Priority`}</span>}
                  </span>
                </p>
                <ActionButton
                  label={item.isPriority ? t`Drop priority` : t`Teach first`}
                  subject={labelOf(item)}
                  run={() => change(setPriority(item, !item.isPriority))}
                />
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
    </section>
  );
}
