import { t } from '@lingui/core/macro';
import { requiredLine } from '../../domain/form-fields.ts';
import type { Named } from '../../domain/team/member.ts';
import { TextField } from '../../ui/field.tsx';
import type { Form } from '../../ui/use-form.ts';

export const nameShape = {
  firstName: requiredLine(() => t`First name is required`),
  lastName: requiredLine(() => t`Last name is required`),
};

export function NameFields({ form, person }: { form: Form; person?: Named }) {
  return (
    <div className="field-grid pair">
      <TextField
        name="firstName"
        label={t`First name`}
        autoComplete="given-name"
        defaultValue={person?.firstName}
        error={form.errors.firstName}
      />
      <TextField
        name="lastName"
        label={t`Last name`}
        autoComplete="family-name"
        defaultValue={person?.lastName}
        error={form.errors.lastName}
      />
    </div>
  );
}
