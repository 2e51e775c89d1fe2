import { useLocation } from 'wouter';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { TypedConfirmation } from '../../ui/typed-confirmation.tsx';
import { signOut } from '../../sync/sign-out.ts';

export function AccountExits({ email }: { email: string }) {
  const [, navigate] = useLocation();

  async function deleteAccount(typed: string) {
    await resultOf(supabase.rpc('delete_account', { email: typed }));
    await signOut();
  }

  return (
    <section className="part stack">
      <p className="small">Signed in as {email}. Signing out clears this device.</p>
      <div className="cluster">
        <button type="button" className="button secondary" onClick={() => navigate('/sign-out')}>
          Sign out
        </button>
        <TypedConfirmation action="Delete my account" words={email} onConfirm={deleteAccount}>
          Your account and all that is recorded under your name are deleted. This cannot be undone.
        </TypedConfirmation>
      </div>
    </section>
  );
}
