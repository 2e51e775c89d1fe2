import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type SyntheticEvent } from 'react';
import { postFormSchema, SLUG_TAKEN, type PostFields } from '../../../domain/blog/post-form.ts';
import { checkFields, type FieldErrors } from '../../../domain/form-fields.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { Outcome } from '../../../ui/outcome.tsx';
import { PostInputs } from './post-inputs.tsx';
import { PostPreview } from './post-preview.tsx';
import { savePost, type PostRow, type PostValues } from './post-store.ts';
import { TheirVersion } from './their-version.tsx';
import { fieldsOf, usePostDraft } from './use-post-draft.ts';

export const NEW_POST = 'new';

interface Props {
  id: string;
  /** Absent for a new post, and for one that was deleted while its text lay unsaved. */
  stored?: PostRow;
  fileSlugs: string[];
  /** At each edit, and each try at saving. */
  onUse: () => void;
  /** With the saved row, or with nothing after Cancel. */
  onDone: (saved?: PostRow) => void;
}

export function PostEditor({ id, stored, fileSlugs, onUse, onDone }: Props) {
  const draft = usePostDraft(id, stored);
  const form = useRef<HTMLFormElement>(null);
  const [errors, setErrors] = useState<FieldErrors>({});
  const [refusals, setRefusals] = useState(0);

  function refuse(fields: FieldErrors) {
    setErrors(fields);
    setRefusals((count) => count + 1);
  }

  function finish(saved?: PostRow) {
    draft.discard();
    setErrors({});
    onDone(saved);
  }

  const save = useMutation({
    mutationFn: ({ values, revision }: { values: PostValues; revision: string }) =>
      savePost(values, stored && { stored, revision }),
    onSuccess(outcome) {
      if (outcome.is === 'saved') finish(outcome.row);
      if (outcome.is === 'slug-taken') refuse({ slug: SLUG_TAKEN });
    },
  });
  const theirs = save.data?.is === 'changed-meanwhile' ? save.data.row : undefined;

  function submit(event: SyntheticEvent, revision = draft.revision) {
    event.preventDefault();
    if (save.isPending) return;
    onUse();
    // The browser reports an impossible or half-typed date as blank, and blank would mean now.
    if (form.current?.querySelector<HTMLInputElement>('[name=publishDate]')?.validity.badInput) {
      return refuse({ publishDate: 'Please enter a real date, or clear it.' });
    }
    const checked = checkFields(postFormSchema, draft.fields);
    if (!checked.ok) return refuse(checked.fields);
    if (fileSlugs.includes(checked.value.slug)) return refuse({ slug: SLUG_TAKEN });
    setErrors({});
    save.mutate({ values: checked.value, revision });
  }

  function change(name: keyof PostFields, value: string) {
    onUse();
    draft.change(name, value);
    const mended = name === 'title' && draft.slugFollowsTitle ? [name, 'slug'] : [name];
    setErrors(
      Object.fromEntries(Object.entries(errors).filter(([field]) => !mended.includes(field))),
    );
  }

  function takeTheirs() {
    draft.discard(theirs);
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
        <PostInputs fields={draft.fields} errors={errors} onChange={change} />

        <Outcome error={save.error} failure="We couldn’t save the post. Your text is still here." />
        {id !== NEW_POST && !stored && (
          <p role="alert" className="notice error">
            This post has been deleted. Your text is still here, and saving creates it again.
          </p>
        )}
        {theirs && (
          <div role="alert" className="notice error stack">
            <p>
              <strong>Not saved: someone else changed this post after you opened it.</strong> Your
              text is still here.
            </p>
            <TheirVersion theirs={fieldsOf(theirs)} mine={draft.fields} />
            <div className="cluster">
              <button
                type="button"
                className="button compact"
                onClick={(event) => submit(event, theirs.revision)}
              >
                Overwrite with mine
              </button>
              <button type="button" className="button secondary compact" onClick={takeTheirs}>
                Discard mine and load theirs
              </button>
            </div>
          </div>
        )}
        <div className="cluster form-actions">
          <button type="submit" className="button" aria-disabled={save.isPending}>
            {stored ? 'Update Post' : 'Create Post'}
          </button>
          <button
            type="button"
            className="button secondary"
            disabled={id === NEW_POST && !draft.wasRestored}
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
