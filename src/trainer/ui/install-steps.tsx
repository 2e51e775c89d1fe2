import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import './styles/this-phone.css';

function Step({ icon, children }: { icon: string; children: ReactNode }) {
  return (
    <li>
      <span>{children}</span>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
    </li>
  );
}

const SHARE = 'M12 14.5v-12M8.5 6 12 2.5 15.5 6M8.5 9.5h-3v12h13v-12h-3';
const ADD = 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM12 8v8M8 12h8';
const PHONE =
  'M9 2.5h6a2.5 2.5 0 0 1 2.5 2.5v14a2.5 2.5 0 0 1-2.5 2.5H9A2.5 2.5 0 0 1 6.5 19V5A2.5 2.5 0 0 1 9 2.5zM10.5 18.5h3';

/** How an iPhone or an iPad gets the trainer on to its home screen. */
export function InstallSteps() {
  return (
    <ol className="install-steps">
      <Step icon={SHARE}>
        <Trans>
          In Safari, tap <strong>Share</strong>. It may be under the three dots.
        </Trans>
      </Step>
      <Step icon={ADD}>
        <Trans>
          Scroll down and tap <strong>Add to Home Screen</strong>.
        </Trans>
      </Step>
      <Step icon={PHONE}>
        <Trans>Open the trainer from your home screen, and sign in again there.</Trans>
      </Step>
    </ol>
  );
}
