import { useState } from 'react';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { ThanksDialog } from '../../ui/thanks-dialog.tsx';
import { SignUpForm } from './sign-up-form.tsx';

function SignUp({ promise }: { promise: string }) {
  const [saved, setSaved] = useState(false);
  const [note, setNote] = useState('');
  return (
    <>
      <SignUpForm
        onSaved={(newNote) => {
          setNote(newNote);
          setSaved(true);
        }}
      />
      <ThanksDialog
        title="Thank you for signing up"
        message={`${promise} ${note}`}
        open={saved}
        onClose={() => setSaved(false)}
      />
    </>
  );
}

export const SignUpPage = withErrorBoundary(SignUp);
