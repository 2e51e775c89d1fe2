import { useEffect, useEffectEvent } from 'react';

/** Gives a dialog a step in the history, so that a phone's Back closes it and stays on the screen. */
export function useStepBack(isOpen: boolean, onBack: () => void) {
  const onPop = useEffectEvent(() => {
    if (isOpen) onBack();
    requestAnimationFrame(() => (history.scrollRestoration = 'auto'));
  });
  useEffect(() => {
    const listener = () => onPop();
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, []);

  return {
    addStep: () => {
      // What is chosen in the dialog decides where the page is scrolled to afterwards.
      history.scrollRestoration = 'manual';
      history.pushState(null, '');
    },
    dropStep: () => history.back(),
  };
}
