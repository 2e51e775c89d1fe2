import type { Config } from '@netlify/functions';
import { isRecord } from '../../src/domain/is-record.ts';
import { signUpSchema } from '../../src/domain/leads/sign-up.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { announceLead } from '../lib/announce-lead.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';
import { acknowledge } from '../lib/forms.ts';
import { countBranch, originOf } from '../lib/funnel.ts';
import { formCaps } from '../lib/limits.ts';
import { checkForm, readJson } from '../lib/request-body.ts';

export default endpoint({
  async POST(request, context) {
    const body = await readJson(request);
    const form = { ...checkForm(body, signUpSchema), origin: originOf(request, body) };
    const caps = formCaps(context.ip, form.email);
    const stored = await resultOf(database().rpc('sign_up_early_adopter', { form, caps }));
    if (isRecord(stored) && stored.is_first === true) {
      context.waitUntil(announceLead());
      context.waitUntil(countBranch('sign_up', form.origin, context.ip));
    }
    return acknowledge(stored, context);
  },
});

export const config: Config = { path: ['/api/earlyAdopter', '/api/earlyadopter'] };
