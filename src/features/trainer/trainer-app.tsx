import { useSignals } from '@preact/signals-react/runtime';
import { useEffect } from 'react';
import { Redirect, Route, Router, Switch, useRoute } from 'wouter';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { MemberScreens } from './member-screens.tsx';
import { Frame } from './parts/frame.tsx';
import { lazyScreen } from './parts/lazy-screen.ts';
import { Loading, Screen } from './parts/screen.tsx';
import { useBackGuard } from './state/leave-warning.ts';
import { refresh, standing, watchStanding } from './state/standing.ts';
import './styles/frame.css';
import './styles/lists.css';
import './styles/learn.css';
import './styles/manage.css';
import './styles/progress.css';

const EntryScreens = lazyScreen(
  async () => (await import('./entry/entry-screens.tsx')).EntryScreens,
);
const JoinScreen = lazyScreen(async () => (await import('./entry/join-screen.tsx')).JoinScreen);
const SampleMenuScreen = lazyScreen(
  async () => (await import('./floor/sample-menu-screen.tsx')).SampleMenuScreen,
);
const SampleLesson = lazyScreen(
  async () => (await import('./learn/sample-lesson.tsx')).SampleLesson,
);
const SignOutScreen = lazyScreen(
  async () => (await import('./account/sign-out-screen.tsx')).SignOutScreen,
);

function Trainer() {
  useBackGuard();
  useEffect(() => {
    void watchStanding();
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
        <Route component={ByStanding} />
      </Switch>
    </Router>
  );
}

function ByStanding() {
  useSignals();
  const current = standing.value;
  const [isLeaving] = useRoute('/sign-out');
  if (isLeaving && current.is === 'signed-out') return <Redirect to="/" replace />;
  if (isLeaving && current.is !== 'loading')
    return (
      <Frame>
        <SignOutScreen />
      </Frame>
    );
  if (current.is === 'member') return <MemberScreens copy={current} />;

  return (
    <Frame>
      {current.is === 'loading' ? (
        <Loading />
      ) : current.is === 'unreachable' ? (
        <Screen title="We couldn’t reach the server" width="form">
          <p role="alert">This device has no copy of your menu yet. Check your connection.</p>
          <button type="button" className="button" onClick={() => void refresh()}>
            Try again
          </button>
        </Screen>
      ) : (
        <EntryScreens standing={current.is} />
      )}
    </Frame>
  );
}

export const TrainerApp = withErrorBoundary(Trainer);
