import { useState } from 'react';
import { fieldGroup } from '../../../domain/form-fields.ts';
import { rpc } from '../../api/client.ts';
import type { Restaurant } from '../../../domain/team/workspace.ts';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { RestaurantFields, restaurantShape } from '../../ui/restaurant-fields.tsx';
import { Screen } from '../../ui/screen.tsx';
import { explainFailure } from '../../words/failures.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { DialogButton } from '../../ui/manager/dialog-button.tsx';
import { change } from '../../sync/queries.ts';
import { CompanySettings } from './company-settings.tsx';

export function SettingsScreen() {
  const { member, restaurants } = useRestaurant().workspace;
  const isDirector = member.role === 'director';

  return (
    <Screen title="Settings" width="wide">
      <section className="menu-section">
        <h2>Restaurants</h2>
        <ul className="plain-list rows">
          {restaurants.map((restaurant) => (
            <li key={restaurant.id}>
              <p className="row-text">
                <span className="entry-name">{restaurant.name}</span>
                <span className="small">{restaurant.timeZone.replaceAll('_', ' ')}</span>
              </p>
              <DialogButton label="Edit" subject={restaurant.name} title={restaurant.name}>
                {(close) => <RestaurantForm restaurant={restaurant} onSaved={close} />}
              </DialogButton>
              {isDirector && restaurants.length > 1 && (
                <ActionButton
                  label="Delete"
                  subject={restaurant.name}
                  question={`Delete ${restaurant.name}?`}
                  run={() => change(rpc('delete_restaurant', { restaurant: restaurant.id }))}
                >
                  Menus that only it serves are deleted too. Its staff keep their accounts. This
                  cannot be undone.
                </ActionButton>
              )}
            </li>
          ))}
        </ul>
      </section>
      {isDirector && (
        <>
          <div className="cluster">
            <DialogButton label="Add a restaurant">
              {(close) => <RestaurantForm onSaved={close} />}
            </DialogButton>
          </div>
          <CompanySettings />
        </>
      )}
    </Screen>
  );
}

const schema = fieldGroup(restaurantShape);

function RestaurantForm({ restaurant, onSaved }: { restaurant?: Restaurant; onSaved: () => void }) {
  const [id] = useState(() => restaurant?.id ?? crypto.randomUUID());
  const form = useForm({
    schema,
    failure: explainFailure,
    async send({ name, timeZone }) {
      await change(rpc('save_restaurant', { restaurant: id, name, time_zone: timeZone }));
      onSaved();
    },
  });
  return (
    <form {...form.props} className="stack form">
      <RestaurantFields form={form} restaurant={restaurant} />
      <FormActions form={form} label="Save restaurant" busyLabel="Saving…" />
    </form>
  );
}
