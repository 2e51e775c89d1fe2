import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { formatPrice } from '../../../domain/menu/amount.ts';
import { asOwn } from '../../../domain/menu/component.ts';
import { nameKey } from '../../../domain/menu/fold.ts';
import { isInSeason } from '../../../domain/menu/season.ts';
import { TextField } from '../../../ui/field.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { fetchPastSpecials, serveSpecial, type PastSpecial } from '../../api/compose-briefing.ts';
import { changeItems, deleteItems } from '../../api/items.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { SomeOf } from '../../ui/some-of.tsx';
import { formatDay, listed } from '../../words/format.ts';

const MOST_AT_HAND = 3;

export function PastSpecials() {
  const { restaurant, today } = useRestaurant();
  const [typed, setTyped] = useState('');
  const past = useQuery({
    queryKey: ['past-specials', restaurant.id, today],
    queryFn: () => fetchPastSpecials(restaurant.id),
  });
  if (past.isError)
    return <LoadFailure failure={t`We couldn’t load the past specials.`} query={past} />;
  if (!past.data?.length) return null;
  const wanted = nameKey(typed);
  const found = past.data.filter(({ name }) => nameKey(name).includes(wanted));
  const count = past.data.length;
  const hasMore = count > MOST_AT_HAND;

  return (
    <div className="past-specials">
      <h3>{t`Past specials`}</h3>
      <PastRows specials={past.data.slice(0, MOST_AT_HAND)} canDelete={!hasMore} />
      {hasMore && (
        <details className="disclosure">
          <summary>{t`All past specials (${count})`}</summary>
          <div className="stack">
            <TextField
              name="past"
              label={t`Find a past special`}
              type="search"
              required={false}
              autoComplete="off"
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
            <p role="status">{found.length === 0 && t`No past special has that name.`}</p>
            <SomeOf all={found} step={20}>
              {(shown) => <PastRows specials={shown} canDelete />}
            </SomeOf>
          </div>
        </details>
      )}
    </div>
  );
}

function PastRows({ specials, canDelete }: { specials: PastSpecial[]; canDelete?: boolean }) {
  const { restaurant } = useRestaurant();
  return (
    <ul className="plain-list rows">
      {specials.map(({ id, menuId, name, price, lastDay }) => (
        <li key={id}>
          <span className="row-text">
            <span>{name}</span>
            <span className="small">
              {[formatDay(lastDay), price !== null && formatPrice(price)]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </span>
          <ActionButton
            label={t`Bring back`}
            subject={name}
            run={() => change(serveSpecial(restaurant.id, id, 'tonight'))}
          />
          {canDelete && (
            <ActionButton
              label={t`Delete`}
              subject={name}
              className="text-button"
              question={t`Delete ${name}?`}
              run={() => change(deleteItems(menuId, [id]))}
            >
              {t`Its photo and its allergens go with it. This cannot be undone.`}
            </ActionButton>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Oil is not changed at 4 a.m., so a special that has ended leaves its traces until a manager says so. */
export function InEquipment() {
  const { workspace, restaurant, today } = useRestaurant();
  const ended = workspace.specials.filter(
    (special) => special.restaurantId === restaurant.id && !isInSeason(special, today),
  );
  return ended.map((special) => {
    const used = workspace.components.filter(
      ({ id, kind }) => kind === 'equipment' && special.parts.includes(id),
    );
    const { name } = special;
    const equipment = listed(used.map((one) => one.name));
    const before = asOwn(special);
    const parts = before.parts.filter((part) => !used.some(({ id }) => id === part));
    return (
      used.length > 0 && (
        <div key={special.id} className="notice stack">
          <p>{t`The ${equipment} still passes on the allergens of a past special: ${name}.`}</p>
          <div className="cluster">
            <ActionButton
              label={t`Take out`}
              subject={name}
              question={t`Take ${name} out of the ${equipment}?`}
              run={() => change(changeItems([{ before, after: { ...before, parts } }]))}
            >
              {t`Do this once it has been cleaned. What the special may have left there reads “ask the kitchen” until you confirm the equipment again, under Allergens.`}
            </ActionButton>
          </div>
        </div>
      )
    );
  });
}
