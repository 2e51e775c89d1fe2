import { Link } from 'wouter';
import { useAlertChoice } from './use-alert-choice.ts';

/** Nobody is mailed unasked, so an admin is reminded until they have chosen. */
export function AlertsNotice() {
  if (useAlertChoice().data !== null) return null;
  return (
    <p className="notice">
      You get no mail about new leads yet. <Link href="/alerts">Choose how to hear</Link>
    </p>
  );
}
