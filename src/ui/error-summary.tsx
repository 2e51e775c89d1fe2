import { useEffect, useId, useRef, type MouseEvent } from 'react';
import type { FieldErrors } from '../domain/form-fields.ts';
import { fieldId } from './field.tsx';
import { useSharedWords } from './shared-words.ts';

interface Props {
  errors: FieldErrors;
  /** Counts refused submits. The summary takes focus each time it goes up. */
  refusals: number;
  /** Names a field whose message does not. */
  labelFor?: (name: string) => string | undefined;
}

export function ErrorSummary({ errors, refusals, labelFor }: Props) {
  const words = useSharedWords();
  const summary = useRef<HTMLDivElement>(null);
  const headingId = useId();

  useEffect(() => {
    summary.current?.focus({ preventScroll: true });
    summary.current?.scrollIntoView();
  }, [refusals]);

  const faults = Object.entries(errors);
  if (faults.length === 0) return null;

  // "Must be at most 500 characters" does not say which field it means.
  const labelIfNeeded = (name: string, message: string) =>
    message.startsWith(`${words.unnamedFault} `) ? labelOnPage(name) : undefined;

  return (
    <div
      ref={summary}
      className="error-summary"
      tabIndex={-1}
      role="group"
      aria-labelledby={headingId}
    >
      <h2 id={headingId}>{words.faultCount(faults.length)}</h2>
      <ul className="plain-list">
        {faults.map(([name, message]) => (
          <li key={name}>
            <a href={`#${fieldId(name)}`} onClick={(event) => goToField(event, name)}>
              {[labelFor?.(name) ?? labelIfNeeded(name, message), message]
                .filter(Boolean)
                .join(': ')}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}

function labelOnPage(name: string): string | undefined {
  return (
    document.querySelector(`label[for="${fieldId(name)}"]`)?.firstChild?.textContent ?? undefined
  );
}

/** A plain jump would put the control at the top, with its question scrolled out of sight. */
function goToField(event: MouseEvent, name: string): void {
  const control = document.getElementById(fieldId(name));
  if (!control) return;
  event.preventDefault();
  control.closest('.field')?.scrollIntoView();
  control.focus({ preventScroll: true });
}
