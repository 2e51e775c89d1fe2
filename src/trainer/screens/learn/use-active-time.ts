import { useEffect, useRef } from 'react';
import { MAX_ACTIVE_MS } from '../../../domain/training/answer.ts';

/** Answers a function that says how long the page was in view since it was last called. */
export function useActiveTime(): () => number {
  const clock = useRef({ since: 0, banked: 0 });

  useEffect(() => {
    clock.current.since = performance.now();
    function onVisibility() {
      if (document.hidden) clock.current.banked += performance.now() - clock.current.since;
      clock.current.since = performance.now();
    }
    document.addEventListener('visibilitychange', onVisibility);
    return () => document.removeEventListener('visibilitychange', onVisibility);
  }, []);

  return () => {
    const { since, banked } = clock.current;
    clock.current = { since: performance.now(), banked: 0 };
    return Math.min(MAX_ACTIVE_MS, banked + performance.now() - since);
  };
}
