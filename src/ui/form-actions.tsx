import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { HONEYPOT } from '../domain/form-fields.ts';
import { useSharedWords } from './shared-words.ts';
import type { Form } from './use-form.ts';

interface Props {
  form: Form;
  label: string;
  busyLabel: string;
  children?: ReactNode;
}

/** The end of a visitor's form: the honeypot, any failure, and the submit button. */
export function FormActions({ form, label, busyLabel, children }: Props) {
  const words = useSharedWords();
  const end = useRef<HTMLDivElement>(null);

  // Enter sends a form from any field, and a phone then has its end out of sight. When the server
  // names fields, their summary has the focus instead.
  const reveal = useEffectEvent(() => {
    if (Object.keys(form.errors).length === 0) end.current?.scrollIntoView({ block: 'nearest' });
  });
  useEffect(() => {
    if (form.alert) reveal();
  }, [form.alert]);

  return (
    <div ref={end} className="stack">
      <div hidden>
        <input
          type="text"
          name={HONEYPOT}
          tabIndex={-1}
          autoComplete="off"
          aria-label={words.leaveEmpty}
        />
      </div>
      {form.alert && (
        <p role="alert" className="notice error">
          {form.alert}
        </p>
      )}
      <div className="cluster form-actions">
        {/* Disabled only before the code arrives: disabling it while sending would drop focus. */}
        <button
          type="submit"
          className="button"
          disabled={!form.data}
          aria-disabled={form.sending || undefined}
        >
          {form.sending ? busyLabel : label}
        </button>
        {children}
      </div>
    </div>
  );
}
