import type { ReactNode } from 'react';
import { Dialog } from './dialog.tsx';
import { useSharedWords } from './shared-words.ts';

interface Props {
  title: string;
  action: string;
  open: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ action, onConfirm, children, ...dialog }: Props) {
  const words = useSharedWords();

  function confirm() {
    dialog.onClose();
    onConfirm();
  }

  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div className="cluster form-actions">
        <button type="button" className="button" onClick={confirm}>
          {action}
        </button>
        <button type="button" className="button secondary" onClick={dialog.onClose}>
          {words.cancel}
        </button>
      </div>
    </Dialog>
  );
}
