import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'wouter';
import { ALLERGENS } from '../../../domain/menu/allergens.ts';
import { dietsOf } from '../../../domain/menu/diets.ts';
import { servedToday } from '../../../domain/tonight/served-today.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { fetchConfirmers } from '../../api/components.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { Screen } from '../../ui/screen.tsx';
import { locale } from '../../words/format.ts';
import { ChartTable } from './chart-table.tsx';

export function ChartScreen() {
  const { workspace, restaurant, today, fetchedAt } = useRestaurant();
  const [menuId, setMenuId] = useState('');
  const [isOfDiets, setOfDiets] = useState(false);
  const confirmers = useQuery({
    queryKey: ['confirmers', restaurant.id, workspace.stamp, workspace.specials],
    queryFn: () => fetchConfirmers(restaurant.id),
  });
  const menus = workspace.menus.filter(({ restaurantIds }) =>
    restaurantIds.includes(restaurant.id),
  );
  const items = servedToday(workspace, restaurant.id, today).filter(
    (item) => !menuId || item.menuId === menuId,
  );
  const title = isOfDiets ? t`Diet chart` : t`Allergen chart`;
  // The chart is as old as this device's copy of the menu.
  const time = new Date(fetchedAt).toLocaleString(locale(), {
    dateStyle: 'long',
    timeStyle: 'short',
    timeZone: restaurant.timeZone,
  });

  const print = confirmers.isSuccess && items.length > 0 && (
    <button type="button" className="button compact" onClick={() => window.print()}>
      {t`Print`}
    </button>
  );
  return (
    <Screen
      title={title}
      width="wide"
      actions={print}
      above={
        <Link className="text-button" href="/manage/allergens">
          ← {t`Allergens`}
        </Link>
      }
    >
      <div className="field-grid pair chart-controls screen-only">
        <SelectField
          name="menu"
          label={t`Menu`}
          required={false}
          value={menuId}
          options={[
            ['', t`Every menu`],
            ...menus.map(({ id, name }): [string, string] => [id, name]),
          ]}
          onChange={({ target }) => setMenuId(target.value)}
        />
        <SelectField
          name="columns"
          label={t`Columns`}
          value={isOfDiets ? 'diets' : 'allergens'}
          options={[
            ['allergens', t`Allergens`],
            ['diets', t`Diets`],
          ]}
          onChange={({ target }) => setOfDiets(target.value === 'diets')}
        />
      </div>
      {confirmers.isPending && <p role="status">{t`Loading...`}</p>}
      {confirmers.isError && (
        <LoadFailure failure={t`We couldn’t load who confirmed these.`} query={confirmers} />
      )}
      {confirmers.isSuccess && items.length === 0 && (
        <p className="panel">{t`Nothing is on today’s menu`}</p>
      )}
      {confirmers.isSuccess && items.length > 0 && (
        <ChartTable
          title={`${restaurant.name} · ${title}`}
          asOf={t`As of ${time}`}
          items={items}
          columns={isOfDiets ? dietsOf(workspace.company) : [...ALLERGENS]}
          confirmers={confirmers.data}
        />
      )}
    </Screen>
  );
}
