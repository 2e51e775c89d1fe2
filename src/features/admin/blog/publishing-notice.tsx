import { useMutation, useQuery } from '@tanstack/react-query';
import * as z from 'zod/mini';
import {
  publishingStatusSchema,
  type PublishingStatus,
} from '../../../domain/admin/publishing-status.ts';
import { Outcome } from '../../../ui/outcome.tsx';
import { callAdminApi } from '../queries.ts';

const BUSY_POLL_MS = 5000;
const IDLE_POLL_MS = 120_000;

function describe({ plan, failure, automaticThisMonth, monthlyCap }: PublishingStatus) {
  const used = `${automaticThisMonth} of this month’s ${monthlyCap} automatic deploys`;
  switch (plan) {
    case 'current':
      return { text: `The site is up to date. ${used} used.` };
    case 'batching':
    case 'due':
      return {
        text: 'Changes will be published shortly, together with any others that you make now.',
        canHurry: true,
      };
    case 'building':
      return { text: 'The site is being rebuilt with your changes.' };
    case 'retrying':
      return { text: `Changes are waiting. ${failure} It will be tried again.`, isWarning: true };
    case 'stalled':
      return {
        text: 'Changes are still not live after three deploys. See the deploy log in Netlify.',
        isWarning: true,
      };
    case 'capped':
      return {
        text: `Changes are waiting, because the monthly cap is reached: ${used} used.`,
        isWarning: true,
      };
  }
}

/** Warnings show on every tab; the rest only where posts are edited. */
export function PublishingNotice({ detailed }: { detailed: boolean }) {
  const { data, error } = useQuery({
    queryKey: ['publishing'],
    queryFn: async () => z.parse(publishingStatusSchema, await callAdminApi('publish')),
    refetchInterval: ({ state }) => (state.data?.plan === 'current' ? IDLE_POLL_MS : BUSY_POLL_MS),
  });
  const publish = useMutation({ mutationFn: () => callAdminApi('publish', {}) });

  if (error)
    return detailed && <Outcome error={error} failure="We couldn’t check what is published." />;
  if (!data) return null;
  const { text, isWarning, canHurry } = describe(data);
  if (!isWarning && !(detailed && canHurry))
    return (
      detailed && (
        <p role="status" className="notice">
          {text}
        </p>
      )
    );

  return (
    <>
      <div role="status" className={`notice cluster spread ${isWarning ? 'error' : ''}`}>
        <p>{text}</p>
        <button
          type="button"
          className="button compact"
          disabled={publish.isPending}
          onClick={() => publish.mutate()}
        >
          Publish now
        </button>
      </div>
      <Outcome error={publish.error} failure="Nothing was published." />
    </>
  );
}
