import { useState } from 'react';
import * as z from 'zod/mini';
import { fieldGroup, optionalLine, requiredLine } from '../../../domain/form-fields.ts';
import { seasonFaults } from '../../../domain/menu/season.ts';
import { rpc } from '../../api/client.ts';
import type { Menu } from '../../../domain/team/workspace.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { TextField } from '../../../ui/field.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { explainFailure } from '../../words/failures.ts';
import { explainFaults } from '../../words/manager/faults.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { change } from '../../sync/queries.ts';
import { RestaurantToggles } from '../../ui/manager/restaurant-toggles.tsx';
import { SharedMenuNotice } from '../../ui/manager/shared-menu-notice.tsx';

const schema = fieldGroup({
  name: requiredLine('Name is required'),
  startsOn: optionalLine(),
  endsOn: optionalLine(),
}).check(
  z.superRefine((season, context) => {
    for (const [field, message] of explainFaults(seasonFaults(season)))
      context.addIssue({ code: 'custom', path: [field], message });
  }),
);

export function MenuForm({ menu, onSaved }: { menu?: Menu; onSaved: (id: string) => void }) {
  const { workspace, restaurant } = useRestaurant();
  const [id] = useState(() => menu?.id ?? crypto.randomUUID());
  const [restaurants, setRestaurants] = useState([restaurant.id]);
  const form = useForm({
    schema,
    failure: explainFailure,
    async send({ name, startsOn, endsOn }) {
      const season = { starts_on: startsOn || undefined, ends_on: endsOn || undefined };
      const places = menu ? {} : { restaurants };
      await change(rpc('save_menu', { menu: id, name, ...places, ...season }));
      onSaved(id);
    },
  });

  return (
    <form {...form.props} className="stack form">
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      <TextField name="name" label="Name" defaultValue={menu?.name} error={form.errors.name} />
      <div className="field-grid pair">
        <TextField
          name="startsOn"
          label="First day"
          type="date"
          optional
          defaultValue={menu?.startsOn ?? ''}
          error={form.errors.startsOn}
        />
        <TextField
          name="endsOn"
          label="Last day"
          type="date"
          optional
          defaultValue={menu?.endsOn ?? ''}
          error={form.errors.endsOn}
        />
      </div>
      <p className="small">Give a seasonal menu its dates. Without them it is served every day.</p>
      {!menu && workspace.restaurants.length > 1 && (
        <RestaurantToggles legend="Served at" chosen={restaurants} onChange={setRestaurants} />
      )}
      <SharedMenuNotice menuId={id} />
      <FormActions form={form} label="Save menu" busyLabel="Saving…" />
    </form>
  );
}
