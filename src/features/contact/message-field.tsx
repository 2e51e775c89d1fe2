import { useEffect, useState } from 'react';
import { MAX_MESSAGE } from '../../domain/leads/contact-message.ts';
import { characterCount } from '../../domain/text.ts';
import { controlProps, Field } from '../../ui/field.tsx';

const ANNOUNCE_WITHIN = 100;
const TYPING_PAUSE_MS = 800;

/** There is no maxlength: it would cut the end off a pasted message without a word. */
export function MessageField({ value, error }: { value: unknown; error?: string }) {
  const count = typeof value === 'string' ? characterCount(value) : 0;
  const left = MAX_MESSAGE - count;
  const [announcement, setAnnouncement] = useState('');

  useEffect(() => {
    const text = left < 0 ? `${-left} characters too many` : `${left} characters left`;
    const timer = setTimeout(
      () => setAnnouncement(left > ANNOUNCE_WITHIN ? '' : text),
      TYPING_PAUSE_MS,
    );
    return () => clearTimeout(timer);
  }, [left]);

  const field = { name: 'message', label: 'Message', error };
  return (
    <Field {...field}>
      <textarea className="input" rows={7} {...controlProps(field)} />
      <p className={left < 0 ? 'field-error' : 'small'}>
        <span>{`${count}/${MAX_MESSAGE}`}</span>
        {left < 0 && `, ${-left} too many`}
      </p>
      <p className="visually-hidden" aria-live="polite">
        {announcement}
      </p>
    </Field>
  );
}
