import { requiredLine } from '../../domain/form-fields.ts';
import { TextField } from '../../ui/field.tsx';
import type { Form } from '../../ui/use-form.ts';

export const nameShape = {
  first_name: requiredLine('First name is required'),
  last_name: requiredLine('Last name is required'),
};

export function NameFields({
  form,
  person,
}: {
  form: Form;
  person?: { firstName: string; lastName: string };
}) {
  return (
    <div className="field-grid pair">
      <TextField
        name="first_name"
        label="First name"
        autoComplete="given-name"
        defaultValue={person?.firstName}
        error={form.errors.first_name}
      />
      <TextField
        name="last_name"
        label="Last name"
        autoComplete="family-name"
        defaultValue={person?.lastName}
        error={form.errors.last_name}
      />
    </div>
  );
}
