import { useEffect, useEffectEvent, useRef } from 'react';
import { MAX_ACTIVE_MS } from '../../../domain/training/answer.ts';

/**
 * Answers a function that says how long the page was in view since it was last called. When the page
 * is put away or left, no step may follow to carry that time, so `onPause` is given it.
 */
export function useActiveTime(onPause?: (activeMs: number) => void): () => number {
  const since = useRef(0);
  function take(): number {
    const activeMs = Math.min(MAX_ACTIVE_MS, performance.now() - since.current);
    since.current = performance.now();
    return activeMs;
  }
  const pause = useEffectEvent(() => onPause?.(take()));

  useEffect(() => {
    since.current = performance.now();
    function onVisibility() {
      if (document.hidden) pause();
      else since.current = performance.now();
    }
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      document.removeEventListener('visibilitychange', onVisibility);
      if (!document.hidden) pause();
    };
  }, []);

  return take;
}
