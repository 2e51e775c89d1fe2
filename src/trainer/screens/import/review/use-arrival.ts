import { useEffect, useRef } from 'react';
import { useReview, type Chosen } from './use-review.ts';

/** Once for each choice. A row that other columns move must not take the focus from them. */
const reached = new WeakSet<Chosen>();

/** For a row of the list. When it is chosen, from anywhere, the eye and the keyboard go to it. */
export function useArrival<T extends HTMLElement>(key: string) {
  const { chosen } = useReview();
  const entry = useRef<T>(null);
  const isChosen = chosen.key === key;

  useEffect(() => {
    const element = entry.current;
    if (!isChosen || !element || reached.has(chosen)) return;
    reached.add(chosen);
    element.closest('details')?.setAttribute('open', '');
    const faulty = element.querySelector<HTMLElement>('[aria-invalid=true]');
    if (faulty) return faulty.focus();
    if (!element.contains(document.activeElement))
      element.querySelector('button')?.focus({ preventScroll: true });
    // One that is taller than the window shows its start.
    element.scrollIntoView({ block: 'nearest' });
    element.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [chosen, isChosen]);

  return { entry, isChosen, isOpen: isChosen && chosen.isOpen === true };
}
