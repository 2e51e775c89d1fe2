import type { Config } from '@netlify/functions';
import { couponRequestSchema } from '../../src/domain/admin/coupon.ts';
import { adminOnly } from '../lib/admin-only.ts';
import { previewCoupon, queueCoupons, sendTestCoupon } from '../lib/coupons.ts';
import { endpoint } from '../lib/endpoint.ts';
import { describeError, log } from '../lib/log.ts';
import { mail } from '../lib/mail/channel.ts';
import { deliverDue } from '../lib/outbox/deliver.ts';
import { readForm } from '../lib/request-body.ts';

export default endpoint({
  POST: adminOnly(async (request, context) => {
    const { action, code } = await readForm(request, couponRequestSchema);
    if (action === 'preview') return Response.json(previewCoupon(code));
    if (action === 'test') {
      await sendTestCoupon(code, context.adminEmail);
      return Response.json({ sentTo: context.adminEmail });
    }

    const queued = await queueCoupons(code);
    context.waitUntil(
      deliverDue(mail).catch((error: unknown) =>
        log('error', 'mail left for the sweep', describeError(error)),
      ),
    );
    return Response.json({ queued });
  }),
});

export const config: Config = { path: '/api/admin/coupon' };
