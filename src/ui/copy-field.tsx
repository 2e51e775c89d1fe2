import { useRef, useState } from 'react';
import { controlProps, Field } from './field.tsx';
import { useSharedWords } from './shared-words.ts';

/** A link to pass on, with a button that copies it. */
export function CopyField({ name, label, value }: { name: string; label: string; value: string }) {
  const words = useSharedWords();
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy() {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome(words.linkCopied);
    } catch {
      input.current?.select();
      setOutcome(words.linkNotCopied);
    }
  }

  return (
    <Field name={name} label={label}>
      <div className="input-with-button">
        <input
          {...controlProps({ name, label, optional: true })}
          ref={input}
          className="input"
          value={value}
          readOnly
        />
        <button type="button" className="button secondary" onClick={() => void copy()}>
          {words.copyLink}
        </button>
      </div>
      <p role="status" className="small">
        {outcome}
      </p>
    </Field>
  );
}
