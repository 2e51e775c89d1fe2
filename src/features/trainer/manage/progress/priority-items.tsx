import { useMemo, useState } from 'react';
import { sectionOf } from '../../../../domain/menu/item.ts';
import { menuSearch } from '../../../../domain/menu/menu-search.ts';
import { itemsAt } from '../../../../domain/menu/served-items.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { TextField } from '../../../../ui/field.tsx';
import { SomeOf } from '../../parts/some-of.tsx';
import { usePlace } from '../../state/place.ts';
import { ActionButton } from '../action-button.tsx';
import { change } from '../queries.ts';

export function PriorityItems() {
  const { workspace, restaurant } = usePlace();
  const [typed, setTyped] = useState('');
  const search = useMemo(
    () => menuSearch(itemsAt(workspace, restaurant.id)),
    [workspace, restaurant.id],
  );
  const found = search(typed);

  return (
    <section className="menu-section stack">
      <h2>Priority items</h2>
      <p className="small">After allergens, these are taught first and asked more often.</p>
      <TextField
        name="search"
        label="Find an item"
        type="search"
        required={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {found.length === 0 && <p role="status">No item matches.</p>}
      <SomeOf all={found} step={50}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map((item) => (
              <li key={item.id}>
                <p className="row-text">
                  <span className="entry-name">{item.name}</span>
                  <span className="small">
                    {sectionOf(item)}{' '}
                    {item.isPriority && <span className="badge gain">Priority</span>}
                  </span>
                </p>
                <ActionButton
                  label={item.isPriority ? 'Drop priority' : 'Teach first'}
                  subject={item.name}
                  run={() =>
                    change(
                      supabase.rpc('set_priority', {
                        menu: item.menuId,
                        item: item.id,
                        is_priority: !item.isPriority,
                      }),
                    )
                  }
                />
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
    </section>
  );
}
