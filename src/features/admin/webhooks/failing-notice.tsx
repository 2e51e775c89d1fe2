import { Link } from 'wouter';
import { listed } from '../../../domain/wording.ts';
import { useEndpoints } from './endpoints.ts';

export function FailingWebhooksNotice() {
  const failing = useEndpoints().data?.filter(
    ({ state, failing_since }) => state === 'gone' || (state === 'active' && failing_since),
  );
  if (!failing?.length) return null;
  return (
    <p role="status" className="notice error">
      <strong>{`Webhooks are not reaching ${listed(failing.map(({ name }) => name))}.`}</strong>{' '}
      <Link href="/webhooks">See why</Link>
    </p>
  );
}
