import * as z from 'zod/mini';
import { DEPLOY_PLANS } from '../blog/deploy-plan.ts';

export const publishingStatusSchema = z.object({
  plan: z.enum(DEPLOY_PLANS),
  /** Why the last call of the build hook failed, if it did. */
  failure: z.nullable(z.string()),
  /** In the last 30 days. */
  automaticThisMonth: z.number(),
  monthlyCap: z.number(),
  /** When a cap that is reached allows another. Null if it is not reached, or is 0. */
  nextAutomaticAt: z.nullable(z.number()),
});

export type PublishingStatus = z.infer<typeof publishingStatusSchema>;
