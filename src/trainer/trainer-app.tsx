import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { I18nProvider } from '@lingui/react';
import { useSignals } from '@preact/signals-react/runtime';
import { startTransition, useEffect, useState } from 'react';
import { Redirect, Route, Router, Switch, useRoute } from 'wouter';
import './locales/staff.ts';
import { withErrorBoundary } from '../ui/error-boundary.tsx';
import { SharedWordsContext } from '../ui/shared-words.ts';
import { MemberScreens } from './member-screens.tsx';
import { Frame } from './ui/frame.tsx';
import { lazyScreen } from './ui/lazy-screen.ts';
import { Loading, Screen } from './ui/screen.tsx';
import { sharedWords } from './ui/shared-words.ts';
import { useBackGuard } from './ui/leave-warning.ts';
import { refresh, membership, watchMembership } from './sync/membership.ts';
import './ui/styles/frame.css';
import './ui/styles/lists.css';
import './ui/styles/learn.css';
import './ui/styles/lesson.css';
import './ui/styles/answers.css';
import './ui/styles/path.css';
import './ui/styles/manage.css';
import './ui/styles/progress.css';

const EntryScreens = lazyScreen(
  async () => (await import('./screens/entry/entry-screens.tsx')).EntryScreens,
);
const JoinScreen = lazyScreen(
  async () => (await import('./screens/entry/join-screen.tsx')).JoinScreen,
);
const SampleMenuScreen = lazyScreen(
  async () => (await import('./screens/floor/sample-menu-screen.tsx')).SampleMenuScreen,
);
const SampleLesson = lazyScreen(
  async () => (await import('./screens/lesson/sample-lesson.tsx')).SampleLesson,
);
const SignOutScreen = lazyScreen(
  async () => (await import('./screens/account/sign-out-screen.tsx')).SignOutScreen,
);

function Trainer() {
  useBackGuard();
  useEffect(() => {
    void watchMembership();
    // Without a worker the trainer still runs, though only with a connection.
    if (import.meta.env.PROD && 'serviceWorker' in navigator)
      navigator.serviceWorker.register('/app-worker.js', { scope: '/app' }).catch(() => undefined);
  }, []);

  return (
    <Router base="/app">
      <Switch>
        <Route path="/sample">
          <Frame>
            <SampleMenuScreen />
          </Frame>
        </Route>
        <Route path="/sample/lesson">
          <Frame>
            <SampleLesson />
          </Frame>
        </Route>
        <Route path="/join/:code">
          {({ code }) => (
            <Frame>
              <JoinScreen code={code} />
            </Frame>
          )}
        </Route>
        <Route component={ByMembership} />
      </Switch>
    </Router>
  );
}

function ByMembership() {
  useSignals();
  const current = membership.value;
  // Drawn in a turn of its own, since reading a long menu has just taken one.
  const isMember = current.is === 'member';
  const [isOpen, setOpen] = useState(isMember);
  useEffect(() => startTransition(() => setOpen(isMember)), [isMember]);

  const [isLeaving] = useRoute('/sign-out');
  if (isLeaving && current.is === 'signed-out') return <Redirect to="/" replace />;
  if (isLeaving && current.is !== 'loading')
    return (
      <Frame>
        <SignOutScreen />
      </Frame>
    );
  if (isMember && isOpen) return <MemberScreens copy={current} />;

  return (
    <Frame>
      {isMember || current.is === 'loading' ? (
        <Loading />
      ) : current.is === 'unreachable' ? (
        <Screen title={t`We couldn’t reach the server`} width="form">
          <p role="alert">
            <Trans>This device has no copy of your menu yet. Check your connection.</Trans>
          </p>
          <button type="button" className="button" onClick={() => void refresh()}>
            <Trans>Try again</Trans>
          </button>
        </Screen>
      ) : (
        <EntryScreens membership={current.is} />
      )}
    </Frame>
  );
}

const GuardedTrainer = withErrorBoundary(Trainer);

/** The words are outside the error boundary, whose notice needs them too. */
export function TrainerApp() {
  return (
    <I18nProvider i18n={i18n}>
      <SharedWordsContext value={sharedWords()}>
        <GuardedTrainer />
      </SharedWordsContext>
    </I18nProvider>
  );
}
