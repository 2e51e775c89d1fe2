import { useEffect, useRef } from 'react';

/** What the pages and the lines are both drawn by. A line goes by its index in the original. */
export interface ViewProps {
  at: number[];
  choice: unknown;
  lookOf: (index: number) => string;
  onLine: (index: number) => void;
}

/** Keeps the chosen lines in view within their own frame. */
export function useChosenInView(choice: unknown, page: number, zoom = 1) {
  const frame = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // A dialog opens after what is in it has been drawn, and has no size until then.
    const waiting = requestAnimationFrame(() => frame.current && scrollToChosen(frame.current));
    return () => cancelAnimationFrame(waiting);
  }, [choice, page, zoom]);
  useEffect(() => {
    frame.current?.scrollTo({ top: 0 });
  }, [page]);

  return frame;
}

const MARGIN = 16;

function scrollToChosen(frame: HTMLElement): void {
  const chosen = frame.querySelector('.chosen');
  if (!chosen) return;
  const [line, view] = [chosen.getBoundingClientRect(), frame.getBoundingClientRect()];
  const isLevel = line.top >= view.top + 3 * MARGIN && line.bottom <= view.bottom - 4 * MARGIN;
  const isAcross = line.left >= view.left && line.right <= view.right;
  frame.scrollBy({
    top: isLevel ? 0 : line.top - view.top - view.height / 3,
    left: isAcross ? 0 : line.left - view.left - MARGIN,
  });
  // Near the top of the screen, the foot of the frame is still below the window's.
  chosen.scrollIntoView({ block: 'nearest' });
}
