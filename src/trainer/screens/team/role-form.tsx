import { t } from '@lingui/core/macro';
import { useState } from 'react';
import * as z from 'zod/mini';
import { fieldGroup } from '../../../domain/form-fields.ts';
import { ROLES } from '../../../domain/team/member.ts';
import type { Teammate } from '../../../domain/team/workspace.ts';
import { FormActions } from '../../../ui/form-actions.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { setMemberRole } from '../../api/teammates.ts';
import { explainFailure } from '../../words/failures.ts';
import { roleLabel } from '../../words/roles.ts';
import { change } from '../../sync/queries.ts';
import { RestaurantToggles } from '../../ui/manager/restaurant-toggles.tsx';

const schema = fieldGroup({ role: z.enum(ROLES) });

export function RoleForm({ person, onSaved }: { person: Teammate; onSaved: () => void }) {
  const [restaurants, setRestaurants] = useState(person.restaurantIds);
  const form = useForm({
    schema,
    failure: explainFailure,
    async send({ role }) {
      await change(setMemberRole(person.id, role, restaurants));
      onSaved();
    },
  });

  return (
    <form {...form.props} className="stack form">
      <SelectField
        name="role"
        label={t`Role`}
        defaultValue={person.role}
        options={ROLES.map((role) => [role, roleLabel(role)])}
      />
      <RestaurantToggles legend={t`Works at`} chosen={restaurants} onChange={setRestaurants} />
      <FormActions form={form} label={t`Save`} busyLabel={t`Saving…`} />
    </form>
  );
}
