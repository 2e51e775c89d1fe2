import { Dialog } from './dialog.tsx';

interface Props {
  title: string;
  message: string;
  open: boolean;
  onClose: () => void;
}

export function ThanksDialog({ message, ...dialog }: Props) {
  return (
    <Dialog {...dialog}>
      <p>{message}</p>
      <div className="cluster form-actions">
        <button type="button" className="button" onClick={dialog.onClose}>
          Done
        </button>
        <a className="button secondary" href="/assessment">
          Take the Free Assessment
        </a>
      </div>
    </Dialog>
  );
}
