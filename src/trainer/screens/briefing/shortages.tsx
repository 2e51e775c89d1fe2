import { t } from '@lingui/core/macro';
import type { Served } from '../../../domain/tonight/served-today.ts';
import { shortagesAt, type Shortage } from '../../../domain/tonight/shortages.ts';
import { setStock, type Stock } from '../../api/sold-out.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { SomeOf } from '../../ui/some-of.tsx';
import { ItemFinder, type Finding } from './item-finder.tsx';
import { KeepBox } from './keep-box.tsx';
import { StockBadge } from './stock-badge.tsx';

export function Shortages({ served, ...finding }: Finding & { served: Served[] }) {
  const { workspace, restaurant, today } = useRestaurant();
  const shortages = shortagesAt(workspace, restaurant.id, today, served);

  return (
    <section className="menu-section stack" aria-labelledby="shortages">
      <h2 id="shortages">{t`Sold out or running low`}</h2>
      <ItemFinder
        {...finding}
        name="short"
        label={t`Find what is short`}
        actions={[
          [t`Sold out`, ({ id }) => setStock(restaurant.id, id, 'out')],
          [t`Running low`, ({ id }) => setStock(restaurant.id, id, 'low')],
        ]}
      />
      {shortages.length > 0 && (
        <SomeOf all={shortages} step={50}>
          {(shown) => (
            <ul className="plain-list rows composed">
              {shown.map((one) => (
                <ShortageRow
                  key={one.items[0].id}
                  {...one}
                  name={one.hasOtherListings ? finding.nameOf(one.items[0]) : one.items[0].name}
                />
              ))}
            </ul>
          )}
        </SomeOf>
      )}
    </section>
  );
}

function ShortageRow({ items, stock, isKept, name }: Shortage & { name: string }) {
  const { restaurant } = useRestaurant();
  // Items of one name may be two dishes, which the database marks apart.
  const set = (wanted: Stock, keeps?: boolean) =>
    change(Promise.all(items.map(({ id }) => setStock(restaurant.id, id, wanted, keeps))));

  return (
    <li>
      <div className="composed-lead">
        <span className="row-text entry-name">{name}</span>
        <StockBadge stock={stock} />
      </div>
      <KeepBox subject={name} isKept={isKept} save={(keeps) => set(stock, keeps)} />
      {stock === 'low' && (
        <ActionButton label={t`Ran out`} subject={name} run={() => set('out', isKept)} />
      )}
      <ActionButton label={t`Clear`} subject={name} run={() => set('in')} />
    </li>
  );
}
