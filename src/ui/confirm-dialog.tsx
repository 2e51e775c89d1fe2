import type { ReactNode } from 'react';
import { Dialog } from './dialog.tsx';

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
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
