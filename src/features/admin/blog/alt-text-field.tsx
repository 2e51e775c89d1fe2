import { PICTURE_LIMITS } from '../../../domain/blog/picture.ts';
import { checkFields, requiredLine } from '../../../domain/form-fields.ts';
import { controlProps, Field } from '../../../ui/field.tsx';

const schema = requiredLine('Please describe the picture.', PICTURE_LIMITS.altLength);

/** The form's alt text as one line, or what is wrong with it. */
export function checkAltText(form: HTMLFormElement): { alt?: string; fault?: string } {
  const checked = checkFields(schema, new FormData(form).get('alt'));
  if (checked.ok) return { alt: checked.value };
  form.querySelector('textarea')?.focus();
  return { fault: Object.values(checked.fields)[0] };
}

interface Props {
  defaultValue?: string;
  error?: string;
  onChange: () => void;
}

export function AltTextField({ error, ...input }: Props) {
  const field = {
    name: 'alt',
    label: 'Alt text',
    hint: 'What the picture shows, for a reader who cannot see it.',
    error,
  };
  return (
    <Field {...field}>
      <textarea className="input" rows={3} {...controlProps(field)} {...input} />
    </Field>
  );
}
