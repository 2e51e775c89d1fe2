import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';

export function Streak({ days, children }: { days: number; children?: ReactNode }) {
  return (
    <div>
      <dt>{t`Streak`}</dt>
      <dd>{plural(days, { one: '# day', other: '# days' })}</dd>
      {children}
    </div>
  );
}
