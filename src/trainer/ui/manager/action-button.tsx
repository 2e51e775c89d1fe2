import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { SaveFailure } from './save-failure.tsx';

interface Props {
  label: string;
  /** Tells a screen reader which of several such buttons this is. */
  subject?: string;
  run: () => Promise<void>;
  /** With a question it asks first, and `children` says what will happen. */
  question?: string;
  className?: string;
  children?: ReactNode;
}

/** A button that saves a change, and says so when it could not. */
export function ActionButton({
  label,
  subject,
  run,
  question,
  className = 'button secondary compact',
  children,
}: Props) {
  const [asking, setAsking] = useState(false);
  const action = useMutation({
    async mutationFn() {
      await run();
      // The change may take this button off the page, and the keyboard's focus with it.
      requestAnimationFrame(() => {
        if (document.activeElement === document.body)
          document.querySelector('h1')?.focus({ preventScroll: true });
      });
    },
  });

  function press() {
    if (action.isPending) return;
    if (question) setAsking(true);
    else action.mutate();
  }

  return (
    <>
      <button
        type="button"
        className={className}
        aria-disabled={action.isPending || undefined}
        onClick={press}
      >
        {label}
        {subject && <span className="visually-hidden">: {subject}</span>}
      </button>
      <SaveFailure error={action.error} />
      {question && (
        <ConfirmDialog
          title={question}
          action={label}
          open={asking}
          onConfirm={() => action.mutate()}
          onClose={() => setAsking(false)}
        >
          {children}
        </ConfirmDialog>
      )}
    </>
  );
}
