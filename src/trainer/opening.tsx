import { useSignals } from '@preact/signals-react/runtime';
import { useDeferredValue, useEffect, useState, type ReactNode } from 'react';
import { Redirect, useLocation, useRoute } from 'wouter';
import { isManager } from '../domain/team/member.ts';
import { turnsToBriefing } from '../domain/tonight/opening.ts';
import { deviceStore } from '../lib/browser-storage.ts';
import { storageKeys } from '../lib/storage-keys.ts';
import { lastRefreshFailed } from './sync/membership.ts';
import { useRestaurant } from './sync/restaurant.ts';
import { Loading } from './ui/screen.tsx';

/** How long a restaurant that had a briefing last time is given to send today's, before Learn opens. */
const WAIT_FOR_BRIEFING_MS = 2000;
/** A briefing that comes later than this must not take over a screen that nobody may be looking at. */
const ARRIVAL_MS = 10_000;

interface Props {
  hasBriefing: boolean;
  isUnread: boolean;
  children: ReactNode;
}

/**
 * Chooses the screen that the trainer opens on, and draws it after its frame, in slices. Its code then
 * arrives behind this `Loading`, where Suspense would hold its own on screen for 300 ms.
 */
export function Opening({ hasBriefing, isUnread, children }: Props) {
  useSignals();
  const { workspace, fetchedAt, today } = useRestaurant();
  const isStaff = !isManager(workspace.member);
  const isBriefed = isStaff && hasBriefing;
  const isFramed = useDeferredValue(true, false);
  const [isAtEntrance] = useRoute(/^\/(sign-in|sign-up)?$/);
  const [isExpected, setExpected] = useState(() => deviceStore.read(storageKeys.hasBriefing));
  useTurnToBriefing(isBriefed, isUnread, today);

  useEffect(() => {
    const timer = setTimeout(() => setExpected(false), WAIT_FOR_BRIEFING_MS);
    return () => clearTimeout(timer);
  }, []);
  useEffect(() => {
    if (isBriefed) deviceStore.write(storageKeys.hasBriefing, true);
    else deviceStore.remove(storageKeys.hasBriefing);
  }, [isBriefed]);

  if (!isAtEntrance) return isFramed ? children : <Loading />;
  if (isBriefed) return <Redirect to="/tonight" replace />;
  const hasHeard = fetchedAt >= performance.timeOrigin || lastRefreshFailed.value;
  if (isExpected && !hasHeard) return <Loading />;
  return <Redirect to={isStaff ? '/learn' : '/menu'} replace />;
}

/** An installed app is seldom started: it comes back into view. The first touch settles where it stays. */
function useTurnToBriefing(isBriefed: boolean, isUnread: boolean, today: string): void {
  const [path, navigate] = useLocation();
  const [arrival, setArrival] = useState<{ awayMs: number } | undefined>({ awayMs: 0 });
  const [left, setLeft] = useState<{ at: number; day: string }>();

  useEffect(() => {
    function onChange() {
      if (document.hidden) setLeft({ at: Date.now(), day: today });
      setArrival(document.hidden || !left ? undefined : { awayMs: Date.now() - left.at });
    }
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, [today, left]);

  useEffect(() => {
    if (!arrival) return;
    const listening = new AbortController();
    const settle = () => setArrival(undefined);
    const timer = setTimeout(settle, ARRIVAL_MS);
    for (const type of ['pointerdown', 'keydown', 'pushState'])
      addEventListener(type, settle, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [arrival]);

  const isNewDay = left !== undefined && left.day !== today;
  const turns = isBriefed && arrival && turnsToBriefing({ path, isUnread, isNewDay, ...arrival });
  useEffect(() => {
    if (turns) navigate('/tonight');
  }, [turns, navigate]);
}
