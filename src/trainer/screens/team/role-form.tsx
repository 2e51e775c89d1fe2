import { useState } from 'react';
import * as z from 'zod/mini';
import { fieldGroup } from '../../../domain/form-fields.ts';
import { ROLE_LABELS, ROLES } from '../../../domain/team/member.ts';
import { rpc } from '../../api/client.ts';
import type { Teammate } from '../../../domain/team/workspace.ts';
import { FormActions } from '../../../ui/form-actions.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { explainFailure } from '../../words/failures.ts';
import { change } from '../../sync/queries.ts';
import { RestaurantToggles } from '../../ui/manager/restaurant-toggles.tsx';

const schema = fieldGroup({ role: z.enum(ROLES) });

export function RoleForm({ person, onSaved }: { person: Teammate; onSaved: () => void }) {
  const [restaurants, setRestaurants] = useState(person.restaurantIds);
  const form = useForm({
    schema,
    failure: explainFailure,
    async send({ role }) {
      await change(rpc('set_member_role', { member: person.id, role, restaurants }));
      onSaved();
    },
  });

  return (
    <form {...form.props} className="stack form">
      <SelectField
        name="role"
        label="Role"
        defaultValue={person.role}
        options={ROLES.map((role) => [role, ROLE_LABELS[role]])}
      />
      <RestaurantToggles legend="Works at" chosen={restaurants} onChange={setRestaurants} />
      <FormActions form={form} label="Save" busyLabel="Saving…" />
    </form>
  );
}
