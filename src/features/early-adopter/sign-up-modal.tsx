import { createRoot, type Root } from 'react-dom/client';
import { Dialog } from '../../ui/dialog.tsx';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { SignUpForm } from './sign-up-form.tsx';

const GuardedForm = withErrorBoundary(SignUpForm);

let root: Root | undefined;

/** The form stays mounted when the modal closes, so closing it by accident loses nothing. */
export function openSignUpModal(onSaved: (note: string) => void): void {
  function show(open: boolean) {
    root ??= createRoot(document.body.appendChild(document.createElement('div')));
    root.render(
      <Dialog title="Join as an Early Adopter" open={open} onClose={() => show(false)}>
        <GuardedForm
          onSaved={(note) => {
            show(false);
            onSaved(note);
          }}
        />
      </Dialog>,
    );
  }
  show(true);
}
