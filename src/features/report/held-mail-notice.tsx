import { useState } from 'react';
import { heldMailNote } from '../../lib/mail-notes.ts';
import type { SavedReport } from '../../lib/saved-report.ts';

export function HeldMailNotice({ report: { mailHeldUntil } }: { report: SavedReport }) {
  const [now] = useState(Date.now);
  if (mailHeldUntil === undefined || mailHeldUntil < now) return null;
  return (
    <p className="notice screen-only">
      <strong>Your email is waiting.</strong> {heldMailNote('it', mailHeldUntil)} If you submit
      again before then, we send only the newest report, so keep this page’s link.
    </p>
  );
}
