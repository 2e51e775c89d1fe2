import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { fieldGroup } from '../../../domain/form-fields.ts';
import type { Menu } from '../../../domain/team/workspace.ts';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { shareMenu } from '../../api/menus.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { RestaurantToggles } from '../../ui/manager/restaurant-toggles.tsx';
import { explainFailure } from '../../words/failures.ts';
import { listed } from '../../words/format.ts';

const schema = fieldGroup({});

export function SharingForm({ menu, onSaved }: { menu: Menu; onSaved: () => void }) {
  const { workspace } = useRestaurant();
  const [, navigate] = useLocation();
  const [restaurants, setRestaurants] = useState(() =>
    workspace.restaurants.map(({ id }) => id).filter((id) => menu.restaurantIds.includes(id)),
  );
  const isServedElsewhere = menu.servedElsewhere.length > 0;
  const otherRestaurants = listed(menu.servedElsewhere);
  const form = useForm({
    schema,
    failure: explainFailure,
    async send() {
      await change(shareMenu(menu.id, restaurants));
      if (restaurants.length > 0) onSaved();
      else navigate('/manage/menus', { replace: true });
    },
  });

  return (
    <form {...form.props} className="stack form">
      <p>
        <Trans>
          Restaurants that share a menu have the same items, and any of their managers edits them
          for all. Each marks its own sold out.
        </Trans>
      </p>
      <RestaurantToggles legend={t`Served at`} chosen={restaurants} onChange={setRestaurants} />
      {isServedElsewhere && (
        <p className="small">{t`Also served at ${otherRestaurants}, which you do not manage.`}</p>
      )}
      {isServedElsewhere && restaurants.length === 0 && (
        <p role="status" className="notice">
          {t`You and your staff will lose this menu, and need a director to get it back.`}
        </p>
      )}
      <FormActions form={form} label={t`Save sharing`} busyLabel={t`Saving…`} />
    </form>
  );
}
