import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { I18nProvider } from '@lingui/react';
import { useSignals } from '@preact/signals-react/runtime';
import { startTransition, Suspense, use, useEffect, useState, type ReactNode } from 'react';
import { Redirect, Route, Router, Switch, useRoute } from 'wouter';
import { withErrorBoundary } from '../ui/error-boundary.tsx';
import { SharedWordsContext } from '../ui/shared-words.ts';
import { MemberScreens } from './member-screens.tsx';
import { Frame } from './ui/frame.tsx';
import { lazyScreen } from './ui/lazy-screen.ts';
import { Loading, Screen } from './ui/screen.tsx';
import { sharedWords } from './ui/shared-words.ts';
import { useBackGuard } from './ui/leave-warning.ts';
import { openInLanguage, useLanguage, watchLanguage } from './sync/language.ts';
import { refresh, membership, watchMembership } from './sync/membership.ts';
import './ui/styles/frame.css';
import './ui/styles/language.css';
import './ui/styles/lists.css';
import './ui/styles/learn.css';
import './ui/styles/lesson.css';
import './ui/styles/answers.css';
import './ui/styles/path.css';
import './ui/styles/manage.css';
import './ui/styles/progress.css';

const EntryScreens = lazyScreen(
  async () => (await import('./screens/entry/entry-screens.tsx')).EntryScreens,
  ['account'],
);
const JoinScreen = lazyScreen(
  async () => (await import('./screens/entry/join-screen.tsx')).JoinScreen,
  ['account'],
);
const SampleMenuScreen = lazyScreen(
  async () => (await import('./screens/floor/sample-menu-screen.tsx')).SampleMenuScreen,
  ['floor'],
);
const SampleLesson = lazyScreen(
  async () => (await import('./screens/lesson/sample-lesson.tsx')).SampleLesson,
  ['lesson'],
);
const SignOutScreen = lazyScreen(
  async () => (await import('./screens/account/sign-out-screen.tsx')).SignOutScreen,
  ['account'],
);
const LanguageSwitch = lazyScreen(
  async () => (await import('./ui/language-choice.tsx')).LanguageSwitch,
  ['account'],
);

/** Whoever has no Account screen chooses their language in the bar. */
function VisitorFrame({ isWaiting, children }: { isWaiting?: boolean; children: ReactNode }) {
  const aside = !isWaiting && (
    <Suspense>
      <LanguageSwitch />
    </Suspense>
  );
  return <Frame aside={aside}>{children}</Frame>;
}

function Trainer() {
  useBackGuard();
  useEffect(() => {
    void watchMembership();
    return watchLanguage();
  }, []);

  const language = useLanguage();
  useEffect(() => {
    // Without a worker the trainer still runs, though only with a connection.
    if (import.meta.env.PROD && 'serviceWorker' in navigator)
      navigator.serviceWorker
        .register(`/app-worker.js?language=${language}`, { scope: '/app' })
        .catch(() => undefined);
  }, [language]);

  return (
    <Router base="/app">
      <Switch>
        <Route path="/sample">
          <VisitorFrame>
            <SampleMenuScreen />
          </VisitorFrame>
        </Route>
        <Route path="/sample/lesson">
          <VisitorFrame>
            <SampleLesson />
          </VisitorFrame>
        </Route>
        <Route path="/join/:code">
          {({ code }) => (
            <VisitorFrame>
              <JoinScreen code={code} />
            </VisitorFrame>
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

  const isWaiting = isMember || current.is === 'loading';
  return (
    <VisitorFrame isWaiting={isWaiting}>
      {isWaiting ? (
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
    </VisitorFrame>
  );
}

const GuardedTrainer = withErrorBoundary(Trainer);

const opening = openInLanguage();

/**
 * The words are outside the error boundary, whose notice needs them too. The page's own "Loading"
 * stays until they have come, and its `wordless` shows if they cannot.
 */
export function TrainerApp({ wordless }: { wordless?: ReactNode }) {
  return use(opening) ? <Spoken /> : wordless;
}

/** A change of language draws every screen again from here, in place, so what was typed stays. */
function Spoken() {
  useLanguage();
  return (
    <I18nProvider i18n={i18n}>
      <SharedWordsContext value={sharedWords()}>
        <GuardedTrainer />
      </SharedWordsContext>
    </I18nProvider>
  );
}
