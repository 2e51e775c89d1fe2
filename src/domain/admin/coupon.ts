import * as z from 'zod/mini';
import { requiredLine } from '../form-fields.ts';

export const NO_POSTAL_ADDRESS =
  'Marketing mail must carry a postal address. Set company.postalAddress in src/site.ts and deploy.';

export const couponRequestSchema = z.object({
  action: z.enum(['preview', 'test', 'send'], 'Must be preview, test or send'),
  code: requiredLine('Please enter the coupon code.', 60),
});
