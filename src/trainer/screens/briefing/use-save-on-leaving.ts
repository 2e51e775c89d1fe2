import { useEffect, useEffectEvent, useLayoutEffect, useState, type RefObject } from 'react';

interface Saving {
  part: RefObject<HTMLElement | null>;
  /** There is something to save, and nothing against trying. */
  isDue: boolean;
  isSaving: boolean;
  save: () => void;
}

/**
 * Saves a part of the screen when the person goes on to something else, or puts the phone away. A link
 * waits for the answer, so that a failure meets the leave warning while the text is still there.
 */
export function useSaveOnLeaving({ part, isDue, isSaving, save }: Saving): void {
  const [held, setHeld] = useState<{ link: HTMLElement }>();

  const onEvent = useEffectEvent((event: Event) => {
    const target = event.target instanceof Element ? event.target : null;
    if (part.current?.contains(target)) return;
    if (isDue) save();
    const link = event.type === 'click' && target?.closest<HTMLElement>('a[href^="/"]');
    if (!link || !(isDue || isSaving)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    setHeld({ link });
  });

  // Added before the leave warning's. An iPhone moves no focus to a button, so clicks count too.
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['click', 'focusin', 'visibilitychange'])
      addEventListener(type, (event) => onEvent(event), {
        signal: listening.signal,
        capture: true,
      });
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (!held || isSaving) return;
    const timer = setTimeout(() => {
      setHeld(undefined);
      held.link.click();
    });
    return () => clearTimeout(timer);
  }, [held, isSaving]);
}
