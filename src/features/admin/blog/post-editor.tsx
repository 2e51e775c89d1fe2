import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type SyntheticEvent } from 'react';
import { postFormSchema, SLUG_TAKEN, type PostFields } from '../../../domain/blog/post-form.ts';
import { checkFields, type FieldErrors } from '../../../domain/form-fields.ts';
import { picturesIn } from '../../../lib/post-pictures.ts';
import { parseMarkdown } from '../../../lib/render-markdown.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { Outcome } from '../../../ui/outcome.tsx';
import { PostInputs } from './post-inputs.tsx';
import { PostPreview } from './post-preview.tsx';
import { savePost, type PostRow, type PostValues, type Target } from './post-store.ts';
import { SaveChoice } from './save-choice.tsx';
import { TheirVersion } from './their-version.tsx';
import { fieldsOf, isSameText, usePostDraft } from './use-post-draft.ts';

export const NEW_POST = 'new';

interface Props {
  id: string;
  /** Absent for a new post, and for one that was deleted while its text lay unsaved. */
  stored?: PostRow;
  /** At each edit, and each try at saving. */
  onUse: () => void;
  /** With the saved row, or with nothing after Cancel. */
  onDone: (saved?: PostRow) => void;
}

interface Attempt {
  fields: PostFields;
  values: PostValues;
  target: Target;
  row?: PostRow;
}

export function PostEditor({ id, stored, onUse, onDone }: Props) {
  const draft = usePostDraft(id, stored);
  const form = useRef<HTMLFormElement>(null);
  /** The save whose answer is awaited. Cancel gives it up. */
  const awaited = useRef<Attempt>(undefined);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [refusals, setRefusals] = useState(0);

  function refuse(fields: FieldErrors) {
    setErrors(fields);
    setRefusals((count) => count + 1);
  }

  function finish(saved?: PostRow) {
    awaited.current = undefined;
    save.reset();
    draft.discard();
    setErrors({});
    onDone(saved);
  }

  const save = useMutation({
    mutationFn: ({ values, target, row }: Attempt) => savePost(values, target, row),
    onSuccess(outcome, attempt) {
      if (attempt !== awaited.current) return;
      if (outcome.is === 'slug-taken') refuse({ slug: SLUG_TAKEN });
      if (outcome.is !== 'saved') return;
      if (isSameText(attempt.fields, draft.fields)) finish(outcome.row);
      else draft.aimAt(outcome.row);
    },
  });
  const outcome = save.data;

  function submit(event: SyntheticEvent, target = draft.target, row = stored) {
    event.preventDefault();
    if (save.isPending) return;
    onUse();
    // The browser reports an impossible or half-typed date as blank, and blank would mean now.
    if (form.current?.querySelector<HTMLInputElement>('[name=publishDate]')?.validity.badInput) {
      return refuse({ publishDate: 'Please enter a real date, or clear it.' });
    }
    const checked = checkFields(postFormSchema, draft.fields);
    if (!checked.ok) return refuse(checked.fields);
    if (picturesIn(parseMarkdown(checked.value.body)).some(({ alt }) => !alt.trim()))
      return refuse({ body: 'Please give every picture alt text.' });
    setErrors({});
    awaited.current = { fields: draft.fields, values: checked.value, target: target(), row };
    save.mutate(awaited.current);
  }

  function change(name: keyof PostFields, value: string) {
    onUse();
    draft.change(name, value);
    const mended = name === 'title' && draft.slugFollowsTitle ? [name, 'slug'] : [name];
    setErrors(
      Object.fromEntries(Object.entries(errors).filter(([field]) => !mended.includes(field))),
    );
  }

  function takeTheirs(row: PostRow) {
    draft.discard(row);
    save.reset();
  }

  return (
    <div className="post-editor">
      <form
        ref={form}
        className="stack"
        noValidate
        autoComplete="off"
        onSubmit={submit}
        aria-label="Post"
      >
        <h2>{stored ? 'Edit post' : 'New post'}</h2>
        {draft.wasRestored && <p className="notice">Your unsaved text was restored.</p>}
        <ErrorSummary errors={errors} refusals={refusals} />
        <PostInputs
          fields={draft.fields}
          oldDate={draft.oldDate}
          errors={errors}
          isSaving={save.isPending}
          onChange={change}
        />

        <Outcome
          error={save.error}
          failure="We couldn’t confirm that the post was saved. Your text is still here."
        >
          {outcome?.is === 'saved' && 'Saved, except for what you typed meanwhile.'}
        </Outcome>
        {id !== NEW_POST && !stored && (
          <p role="alert" className="notice error">
            This post has been deleted. Your text is still here, and saving creates it again.
          </p>
        )}
        {outcome?.is === 'changed-meanwhile' && (
          <SaveChoice
            choices={{
              'Overwrite with mine': (event) => submit(event, () => draft.aimAt(outcome.row)),
              'Discard mine and load theirs': () => takeTheirs(outcome.row),
            }}
          >
            <p>
              <strong>Not saved: someone else changed this post after you opened it.</strong> Your
              text is still here.
            </p>
            <TheirVersion theirs={fieldsOf(outcome.row)} mine={draft.fields} />
          </SaveChoice>
        )}
        {outcome?.is === 'maybe-another' && (
          <SaveChoice
            choices={{
              'Replace it with this text': (event) => submit(event, draft.target, outcome.row),
              'Create a second post': (event) => submit(event, draft.aimAtNewPost),
            }}
          >
            <p>
              <strong>{`Your earlier try was saved, as “${outcome.row.title}”.`}</strong> This text
              has another slug and body, and is not saved yet.
            </p>
          </SaveChoice>
        )}
        <div className="cluster form-actions">
          <button type="submit" className="button" aria-disabled={save.isPending}>
            {stored ? 'Update Post' : 'Create Post'}
          </button>
          <button
            type="button"
            className="button secondary"
            disabled={id === NEW_POST && !draft.isUnsaved}
            onClick={() => finish()}
          >
            Cancel
          </button>
        </div>
      </form>
      <PostPreview fields={draft.fields} />
    </div>
  );
}
