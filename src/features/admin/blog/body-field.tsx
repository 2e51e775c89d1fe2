import { useQuery } from '@tanstack/react-query';
import { useDeferredValue, useMemo, useRef, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { Dialog } from '../../../ui/dialog.tsx';
import { controlProps, Field } from '../../../ui/field.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { AddPictureForm } from './add-picture-form.tsx';
import { ChangeAltForm } from './change-alt-form.tsx';
import { pictureQuery } from './picture-store.ts';
import { pictureTags, withAltText, withPicture, type PictureTag } from './picture-tags.ts';

interface Props {
  body: string;
  error?: string;
  /** A save that ends may empty the form, so no picture is begun meanwhile. */
  isSaving: boolean;
  onChange: (body: string) => void;
}

/** The post's text, and the pictures in it. */
export function BodyField({ body, error, isSaving, onChange }: Props) {
  const field = { name: 'body', label: 'Body', hint: 'Markdown or HTML.', error };
  const textarea = useRef<HTMLTextAreaElement>(null);
  /** Until then its cursor may lie at the start, where nobody put it. */
  const hasBeenFocused = useRef(false);
  const [task, setTask] = useState<'add' | PictureTag>();
  const settled = useDeferredValue(body);
  const tags = useMemo(() => pictureTags(settled), [settled]);
  const close = () => setTask(undefined);

  function begin(next: typeof task) {
    if (!isSaving && settled === body) setTask(next);
  }

  function add(name: string, alt: string) {
    const cursor = hasBeenFocused.current ? textarea.current?.selectionEnd : undefined;
    const added = withPicture(body, cursor ?? body.length, name, alt);
    flushSync(() => {
      onChange(added.body);
      close();
    });
    textarea.current?.setSelectionRange(added.cursor, added.cursor);
    textarea.current?.focus();
  }

  function changeAlt(tag: PictureTag, alt: string) {
    onChange(withAltText(body, tag, alt));
    close();
  }

  return (
    <div className="stack body-field">
      <Field {...field}>
        <textarea
          ref={textarea}
          className="input"
          rows={10}
          {...controlProps(field)}
          value={body}
          onFocus={() => (hasBeenFocused.current = true)}
          onChange={({ target }) => onChange(target.value)}
        />
      </Field>
      <p>
        <button
          type="button"
          className="button secondary compact"
          aria-disabled={isSaving}
          onClick={() => begin('add')}
        >
          Add a picture
        </button>
      </p>
      {tags.length > 0 && (
        <ul className="plain-list post-pictures" aria-label="Pictures">
          {tags.map((tag, index) => (
            <PictureRow key={index} tag={tag} onChangeAlt={() => begin(tag)} />
          ))}
        </ul>
      )}
      {createPortal(
        // Its forms cannot lie in the post's, and React would hand that one their events even from here.
        <div onSubmit={(event) => event.stopPropagation()}>
          <Dialog
            title={typeof task === 'object' ? 'Change the alt text' : 'Add a picture'}
            open={task !== undefined}
            onClose={close}
          >
            {task === 'add' && <AddPictureForm onAdded={add} onCancel={close} />}
            {typeof task === 'object' && (
              <ChangeAltForm
                tag={task}
                onChanged={(alt) => changeAlt(task, alt)}
                onCancel={close}
              />
            )}
          </Dialog>
        </div>,
        document.body,
      )}
    </div>
  );
}

function PictureRow({ tag, onChangeAlt }: { tag: PictureTag; onChangeAlt: () => void }) {
  const query = useQuery(pictureQuery(tag.name));
  return (
    <li>
      <span className="thumbnail">{query.data && <img src={query.data.address} alt="" />}</span>
      <div>
        <p className="small">{tag.alt || 'No alt text yet.'}</p>
        {query.isError && <LoadFailure what="this picture" query={query} />}
        {query.data === null && (
          <p className="field-error">
            This picture is missing or damaged. Take it out of the body, and add it again.
          </p>
        )}
        <button type="button" className="text-button" onClick={onChangeAlt}>
          Change alt text<span className="visually-hidden">{`: ${tag.alt}`}</span>
        </button>
      </div>
    </li>
  );
}
