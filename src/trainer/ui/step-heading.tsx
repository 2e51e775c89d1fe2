import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { site } from '../../site.ts';

/** Each step takes the focus, unless its own field already has. */
export function StepHeading({
  id = 'step-heading',
  title = t`Lesson`,
  children,
}: {
  id?: string;
  /** The tab's. */
  title?: string;
  children: ReactNode;
}) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = [title, site.name].join(' | ');
    if (!(document.activeElement instanceof HTMLInputElement))
      heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return (
    <h1 id={id} ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}
