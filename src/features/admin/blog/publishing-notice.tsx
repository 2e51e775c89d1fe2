import { useMutation, useQuery } from '@tanstack/react-query';
import * as z from 'zod/mini';
import { describeAllowance } from '../../../domain/admin/deploy-allowance.ts';
import {
  publishingStatusSchema,
  type PublishingStatus,
} from '../../../domain/admin/publishing-status.ts';
import type { DeployPlan } from '../../../domain/blog/deploy-plan.ts';
import { Outcome } from '../../../ui/outcome.tsx';
import { callAdminApi } from '../queries.ts';

const BUSY_POLL_MS = 5000;
const IDLE_POLL_MS = 120_000;

/** Each poll spends credits, so plans that can last for days are polled as seldom as `current`. */
const RESTING: DeployPlan[] = ['current', 'capped', 'stalled'];

function describe(status: PublishingStatus) {
  const { plan, failure } = status;
  switch (plan) {
    case 'current':
      return { text: `The site is up to date. ${describeAllowance(status)}` };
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
        text: `Changes are waiting. ${describeAllowance(status)}`,
        isWarning: true,
      };
  }
}

/** Warnings show on every tab; the rest only where posts are edited. */
export function PublishingNotice({ detailed }: { detailed: boolean }) {
  const { data, error } = useQuery({
    queryKey: ['publishing'],
    queryFn: async () => z.parse(publishingStatusSchema, await callAdminApi('publish')),
    refetchInterval: ({ state }) =>
      state.data && RESTING.includes(state.data.plan) ? IDLE_POLL_MS : BUSY_POLL_MS,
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
