import { t } from '@lingui/core/macro';
import { useEffect, useRef, type ReactNode } from 'react';
import { Tick } from './stage-path.tsx';

interface Props {
  wasRight: boolean;
  /** Follows the verdict, on its line. */
  remark?: ReactNode;
  children: ReactNode;
}

/** Whether an answer was right. It takes the focus, so that it is seen and read out. */
export function Feedback({ wasRight, remark, children }: Props) {
  const feedback = useRef<HTMLDivElement>(null);
  useEffect(() => {
    feedback.current?.focus({ preventScroll: true });
    feedback.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <div ref={feedback} tabIndex={-1} className={`feedback ${wasRight ? 'right' : 'wrong'}`}>
      <p className="verdict-line">
        {wasRight && <Tick />}
        <strong>{wasRight ? t`That’s right.` : t`Not this time.`}</strong> {remark}
      </p>
      {children}
    </div>
  );
}
