import { Trans } from '@lingui/react/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { site } from '../../site.ts';

interface Props {
  title: string;
  /** Above the title: a way back, or where the screen belongs. */
  above?: ReactNode;
  actions?: ReactNode;
  width?: 'form' | 'text' | 'wide';
  children?: ReactNode;
}

let isFirstScreen = true;

/** One screen. Arriving at it names the tab, and moves a screen reader to its heading. */
export function Screen({ title, above, actions, width = 'text', children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);

  useEffect(() => {
    document.title = `${title} | ${site.name}`;
    if (!isFirstScreen) heading.current?.focus({ preventScroll: true });
    isFirstScreen = false;
    scrollTo(0, 0);
  }, [title]);

  return (
    <div className={`wrap screen stack screen-${width}`}>
      <header className="screen-header">
        <div>
          {above}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        </div>
        {actions && <div className="cluster screen-only">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Loading() {
  return (
    <div className="wrap screen">
      <h1 className="visually-hidden">
        <Trans>Trainer</Trans>
      </h1>
      <p role="status">
        <Trans>Loading...</Trans>
      </p>
    </div>
  );
}
