import { useEffect, useId, useRef, type ReactNode } from 'react';
import { useSharedWords } from './shared-words.ts';
import './dialog.css';

interface Props {
  title: string;
  open: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal. The browser's own dialog traps focus, closes on Escape and gives focus back. */
export function Dialog({ title, open, onClose, children }: Props) {
  const words = useSharedWords();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);

  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-labelledby={titleId}
      onClose={() => open && onClose()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <button type="button" className="dialog-close" aria-label={words.close} onClick={onClose}>
          <svg viewBox="0 0 20 20" width="20" height="20" aria-hidden="true">
            <path d="M3 3l14 14M17 3L3 17" stroke="currentColor" strokeWidth="1.5" />
          </svg>
        </button>
      </header>
      <div className="stack">{children}</div>
    </dialog>
  );
}
