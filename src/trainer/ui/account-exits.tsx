import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useLocation } from 'wouter';
import { deleteAccount } from '../api/profile.ts';
import { TypedConfirmation } from './typed-confirmation.tsx';
import { signOut } from '../sync/sign-out.ts';

export function AccountExits({ email }: { email: string }) {
  const [, navigate] = useLocation();

  async function deleteAndSignOut(typed: string) {
    await deleteAccount(typed);
    await signOut();
  }

  return (
    <section className="part stack">
      <p className="small">
        <Trans>Signed in as {email}. Signing out clears this device.</Trans>
      </p>
      <div className="cluster">
        <button type="button" className="button secondary" onClick={() => navigate('/sign-out')}>
          <Trans>Sign out</Trans>
        </button>
        <TypedConfirmation action={t`Delete my account`} words={email} onConfirm={deleteAndSignOut}>
          <Trans>
            Your account and all that is recorded under your name are deleted. This cannot be
            undone.
          </Trans>
        </TypedConfirmation>
      </div>
    </section>
  );
}
