import { t } from '@lingui/core/macro';
import { useState } from 'react';
import * as z from 'zod/mini';
import { fieldGroup } from '../../../domain/form-fields.ts';
import { menuFaults } from '../../../domain/menu/menu-form.ts';
import type { Menu } from '../../../domain/team/workspace.ts';
import { cleanLine } from '../../../domain/text.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { TextField } from '../../../ui/field.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { addMenu, changeMenu } from '../../api/menus.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { RestaurantToggles } from '../../ui/manager/restaurant-toggles.tsx';
import { SharedMenuNotice } from '../../ui/manager/shared-menu-notice.tsx';
import { explainFailure } from '../../words/failures.ts';
import { explainFaults } from '../../words/manager/faults.ts';

const typedLine = z.pipe(z.string(), z.transform(cleanLine));

const schema = fieldGroup({ name: typedLine, startsOn: typedLine, endsOn: typedLine }).check(
  z.superRefine((menu, context) => {
    for (const [field, message] of explainFaults(menuFaults(menu)))
      context.addIssue({ code: 'custom', path: [field], message });
  }),
);

export function MenuForm({ menu, onSaved }: { menu?: Menu; onSaved: (id: string) => void }) {
  const { workspace, restaurant } = useRestaurant();
  const [id] = useState(() => menu?.id ?? crypto.randomUUID());
  const [opened] = useState(menu);
  const [restaurants, setRestaurants] = useState([restaurant.id]);
  const form = useForm({
    schema,
    failure: explainFailure,
    async send({ name, startsOn, endsOn }) {
      const typed = { name, startsOn: startsOn || null, endsOn: endsOn || null };
      await change(opened ? changeMenu(id, opened, typed) : addMenu(id, typed, restaurants));
      onSaved(id);
    },
  });

  return (
    <form {...form.props} className="stack form">
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      <TextField name="name" label={t`Name`} defaultValue={opened?.name} error={form.errors.name} />
      <div className="field-grid pair">
        <TextField
          name="startsOn"
          label={t`First day`}
          type="date"
          optional
          defaultValue={opened?.startsOn ?? ''}
          error={form.errors.startsOn}
        />
        <TextField
          name="endsOn"
          label={t`Last day`}
          type="date"
          optional
          defaultValue={opened?.endsOn ?? ''}
          error={form.errors.endsOn}
        />
      </div>
      <p className="small">{t`Give a seasonal menu its dates. Without them it is served every day.`}</p>
      {!menu && workspace.restaurants.length > 1 && (
        <RestaurantToggles legend={t`Served at`} chosen={restaurants} onChange={setRestaurants} />
      )}
      <SharedMenuNotice menuId={id} />
      <FormActions form={form} label={t`Save menu`} busyLabel={t`Saving…`} />
    </form>
  );
}
