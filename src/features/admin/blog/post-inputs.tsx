import type { ChangeEvent } from 'react';
import type { PostFields } from '../../../domain/blog/post-form.ts';
import { formatDate } from '../../../domain/dates.ts';
import type { FieldErrors } from '../../../domain/form-fields.ts';
import { noonOn } from '../../../domain/noon.ts';
import { site } from '../../../site.ts';
import { TextField } from '../../../ui/field.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { BodyField } from './body-field.tsx';

interface Props {
  fields: PostFields;
  /** The past date that was taken out of the form when the draft was set to Published. */
  oldDate?: string;
  errors: FieldErrors;
  isSaving: boolean;
  onChange: (name: keyof PostFields, value: string) => void;
}

export function PostInputs({ fields, oldDate, errors, isSaving, onChange }: Props) {
  const bind = (name: keyof PostFields) => ({
    name,
    value: fields[name],
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(name, event.target.value),
  });
  const input = (name: keyof PostFields) => ({ ...bind(name), error: errors[name] });

  return (
    <>
      <TextField {...input('title')} label="Title" />
      <div className="field-grid">
        <TextField {...input('slug')} label="Slug" autoCapitalize="none" />
        <TextField {...input('author')} label="Author" />
      </div>
      <TextField {...input('description')} label="Description" />
      <TextField {...input('excerpt')} label="Excerpt" optional />
      <BodyField
        body={fields.body}
        error={errors.body}
        isSaving={isSaving}
        onChange={(body) => onChange('body', body)}
      />
      <TextField {...input('tags')} label="Tags" placeholder="wine, training" optional />
      <div className="field-grid">
        <SelectField
          {...input('status')}
          label="Status"
          options={[
            ['draft', 'Draft'],
            ['published', 'Published'],
          ]}
        />
        <TextField {...input('publishDate')} label="Publish date" type="date" required={false} />
      </div>
      <p className="small">
        {fields.publishDate ? (
          <>
            {`A published post goes live at noon on this date, ${site.timeZone.replace(/.*\//, '').replaceAll('_', ' ')} time. `}
            <button
              type="button"
              className="text-button"
              onClick={() => onChange('publishDate', '')}
            >
              Clear the date to go live on saving
            </button>
          </>
        ) : (
          'With no date, the post is dated the moment you save it. '
        )}
        {oldDate && (
          <button
            type="button"
            className="text-button"
            onClick={() => onChange('publishDate', oldDate)}
          >
            {`Keep the draft’s date, ${formatDate(noonOn(oldDate))}`}
          </button>
        )}
      </p>
    </>
  );
}
