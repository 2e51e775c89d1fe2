import * as z from 'zod/mini';
import { DEPLOY_PLANS } from '../blog/deploy-plan.ts';

export const publishingStatusSchema = z.object({
  plan: z.enum(DEPLOY_PLANS),
  /** Why the last call of the build hook failed, if it did. */
  failure: z.nullable(z.string()),
  automaticThisMonth: z.number(),
  monthlyCap: z.number(),
});

export type PublishingStatus = z.infer<typeof publishingStatusSchema>;
