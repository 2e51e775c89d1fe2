import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, useState } from 'react';
import { Link, Redirect, Route, Switch } from 'wouter';
import { restaurantInLink } from '../../../lib/sign-up-link.ts';
import { Loading, Screen } from '../../ui/screen.tsx';
import { AccountExits } from '../../ui/account-exits.tsx';
import { OwnData } from '../../ui/own-data.tsx';
import { CompanyForm } from './company-form.tsx';
import { signedInAccount, type Account } from './pending-join.ts';
import { pendingName } from './pending-name.ts';
import { SignInForm } from './sign-in-form.tsx';
import { SignUpForm } from './sign-up-form.tsx';

/** For someone who is not on a team. */
export function EntryScreens({ membership }: { membership: string }) {
  if (membership !== 'signed-out')
    return <WithoutTeam wasDeactivated={membership === 'deactivated'} />;
  return (
    <Switch>
      <Route path="/sign-up">
        <Screen title={t`Start your restaurant`} width="form">
          <p className="lede">
            <Trans>It is free, and needs no card. Staff join later by your QR code.</Trans>
          </p>
          <div className="panel">
            <SignUpForm restaurant={restaurantInLink(location)} />
          </div>
          <p>
            <Trans>
              Already have an account? <Link href={`/sign-in${location.hash}`}>Sign in</Link>
            </Trans>
          </p>
        </Screen>
      </Route>
      <Route>
        <Screen title={t`Sign in`} width="form">
          {matchMedia('(display-mode: standalone)').matches && (
            <p className="notice">
              <Trans>
                The app on your home screen can start signed out. Use the email and password that
                you chose in the browser.
              </Trans>
            </p>
          )}
          <div className="panel">
            <SignInForm />
          </div>
          <p>
            <Trans>New on the team? Scan your restaurant’s QR code, or open its join link.</Trans>
          </p>
          <p>
            <Trans>
              Running a restaurant? <Link href={`/sign-up${location.hash}`}>Start for free</Link>,
              or <Link href="/sample">look at a sample</Link>.
            </Trans>
          </p>
        </Screen>
      </Route>
    </Switch>
  );
}

function WithoutTeam({ wasDeactivated }: { wasDeactivated: boolean }) {
  const [account, setAccount] = useState<Account>();
  const [name, setName] = useState<string>();
  useEffect(() => {
    void signedInAccount().then(setAccount);
    void pendingName().then(setName);
  }, []);
  // Whoever comes from their report means to start a restaurant, whatever they once scanned.
  if (account?.joinCode && !restaurantInLink(location))
    return <Redirect to={`/join/${account.joinCode}`} replace />;
  if (!account || name === undefined) return <Loading />;

  return (
    <Screen
      title={wasDeactivated ? t`Your access was turned off` : t`Set up your restaurant`}
      width="form"
    >
      {wasDeactivated ? (
        <>
          <p>
            <Trans>
              The restaurant’s menu has been cleared from this device. If this is a mistake, ask a
              manager to turn your access on again. To join another team, open its join link.
            </Trans>
          </p>
          <details>
            <summary className="text-button">
              <Trans>Start a restaurant of your own</Trans>
            </summary>
            <CompanyForm name={name} />
          </details>
        </>
      ) : (
        <>
          <div className="panel">
            <CompanyForm name={name} />
          </div>
          <p>
            <Trans>
              Joining a team instead? Scan your restaurant’s QR code, or open its join link.
            </Trans>
          </p>
        </>
      )}
      <OwnData />
      <AccountExits email={account.email} />
    </Screen>
  );
}
