import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { fieldGroup } from '../../../domain/form-fields.ts';
import type { Restaurant } from '../../../domain/team/workspace.ts';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { addRestaurant, changeRestaurant, deleteRestaurant } from '../../api/company.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { DialogButton } from '../../ui/manager/dialog-button.tsx';
import { RestaurantFields, restaurantShape } from '../../ui/restaurant-fields.tsx';
import { Screen } from '../../ui/screen.tsx';
import { explainFailure } from '../../words/failures.ts';
import { CompanySettings } from './company-settings.tsx';
import { timeZoneName } from '../../words/time-zones.ts';

export function SettingsScreen() {
  const { member, restaurants } = useRestaurant().workspace;
  const isDirector = member.role === 'director';

  return (
    <Screen title={t`Settings`} width="wide">
      <section className="menu-section">
        <h2>{t`Restaurants`}</h2>
        <ul className="plain-list rows">
          {restaurants.map((restaurant) => (
            <RestaurantRow
              key={restaurant.id}
              restaurant={restaurant}
              canDelete={isDirector && restaurants.length > 1}
            />
          ))}
        </ul>
      </section>
      {isDirector && (
        <>
          <div className="cluster">
            <DialogButton label={t`Add a restaurant`}>
              {(close) => <RestaurantForm onSaved={close} />}
            </DialogButton>
          </div>
          <CompanySettings />
        </>
      )}
    </Screen>
  );
}

function RestaurantRow({ restaurant, canDelete }: { restaurant: Restaurant; canDelete: boolean }) {
  const restaurantName = restaurant.name;
  return (
    <li>
      <p className="row-text">
        <span className="entry-name">{restaurantName}</span>
        <span className="small">{timeZoneName(restaurant.timeZone)}</span>
      </p>
      <DialogButton label={t`Edit`} subject={restaurantName} title={restaurantName}>
        {(close) => <RestaurantForm restaurant={restaurant} onSaved={close} />}
      </DialogButton>
      {canDelete && (
        <ActionButton
          label={t`Delete`}
          subject={restaurantName}
          question={t`Delete ${restaurantName}?`}
          run={() => change(deleteRestaurant(restaurant.id))}
        >
          {t`Menus that only it serves are deleted too. Its staff keep their accounts. This cannot be undone.`}
        </ActionButton>
      )}
    </li>
  );
}

const schema = fieldGroup(restaurantShape);

function RestaurantForm({ restaurant, onSaved }: { restaurant?: Restaurant; onSaved: () => void }) {
  const [id] = useState(() => restaurant?.id ?? crypto.randomUUID());
  const [opened] = useState(restaurant);
  const form = useForm({
    schema,
    failure: explainFailure,
    send: (fields) =>
      change(opened ? changeRestaurant(id, opened, fields) : addRestaurant(id, fields)).then(
        onSaved,
      ),
  });
  return (
    <form {...form.props} className="stack form">
      <RestaurantFields form={form} restaurant={opened} />
      <FormActions form={form} label={t`Save restaurant`} busyLabel={t`Saving…`} />
    </form>
  );
}
