import { useState, type ReactNode } from 'react';
import { Dialog } from '../../../ui/dialog.tsx';

interface Props {
  label: string;
  subject?: string;
  title?: string;
  className?: string;
  children: (close: () => void) => ReactNode;
}

/** A button that opens a short form, afresh each time. */
export function DialogButton({
  label,
  subject,
  title = label,
  className = 'button secondary compact',
  children,
}: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        {label}
        {subject && <span className="visually-hidden">: {subject}</span>}
      </button>
      <Dialog title={title} open={open} onClose={close}>
        {open && children(close)}
      </Dialog>
    </>
  );
}
