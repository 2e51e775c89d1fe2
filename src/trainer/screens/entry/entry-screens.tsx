import { useEffect, useState } from 'react';
import { Link, Redirect, Route, Switch } from 'wouter';
import { Loading, Screen } from '../../ui/screen.tsx';
import { AccountExits } from '../account/account-exits.tsx';
import { OwnData } from '../account/own-data.tsx';
import { CompanyForm } from './company-form.tsx';
import { signedInAccount, type Account } from './pending-join.ts';
import { SignInForm } from './sign-in-form.tsx';
import { SignUpForm } from './sign-up-form.tsx';

/** For someone who is not on a team. */
export function EntryScreens({ membership }: { membership: string }) {
  if (membership !== 'signed-out')
    return <WithoutTeam wasDeactivated={membership === 'deactivated'} />;
  return (
    <Switch>
      <Route path="/sign-up">
        <Screen title="Start your restaurant" width="form">
          <p className="lede">It is free, and needs no card. Staff join later by your QR code.</p>
          <div className="panel">
            <SignUpForm />
          </div>
          <p>
            Already have an account? <Link href="/sign-in">Sign in</Link>
          </p>
        </Screen>
      </Route>
      <Route>
        <Screen title="Sign in" width="form">
          {matchMedia('(display-mode: standalone)').matches && (
            <p className="notice">
              The app on your home screen can start signed out. Use the email and password that you
              chose in the browser.
            </p>
          )}
          <div className="panel">
            <SignInForm />
          </div>
          <p>New on the team? Scan your restaurant’s QR code, or open its join link.</p>
          <p>
            Running a restaurant? <Link href="/sign-up">Start for free</Link>, or{' '}
            <Link href="/sample">look at a sample</Link>.
          </p>
        </Screen>
      </Route>
    </Switch>
  );
}

function WithoutTeam({ wasDeactivated }: { wasDeactivated: boolean }) {
  const [account, setAccount] = useState<Account>();
  useEffect(() => void signedInAccount().then(setAccount), []);
  if (!account) return <Loading />;
  if (account.joinCode) return <Redirect to={`/join/${account.joinCode}`} replace />;

  return (
    <Screen
      title={wasDeactivated ? 'Your access was turned off' : 'Set up your restaurant'}
      width="form"
    >
      {wasDeactivated ? (
        <>
          <p>
            The restaurant’s menu has been cleared from this device. If this is a mistake, ask a
            manager to turn your access on again. To join another team, open its join link.
          </p>
          <details>
            <summary className="text-button">Start a restaurant of your own</summary>
            <CompanyForm />
          </details>
        </>
      ) : (
        <>
          <div className="panel">
            <CompanyForm />
          </div>
          <p>Joining a team instead? Scan your restaurant’s QR code, or open its join link.</p>
        </>
      )}
      <OwnData />
      <AccountExits email={account.email} />
    </Screen>
  );
}
