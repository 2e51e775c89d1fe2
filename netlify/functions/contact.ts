import type { Config } from '@netlify/functions';
import { contactSchema } from '../../src/domain/leads/contact-message.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';
import { acknowledge } from '../lib/forms.ts';
import { formCaps } from '../lib/limits.ts';
import { readForm } from '../lib/request-body.ts';
import { settings } from '../lib/settings.ts';

export default endpoint({
  async POST(request, context) {
    const form = await readForm(request, contactSchema);
    const caps = formCaps(context.ip, form.email);
    return acknowledge(
      await resultOf(
        database().rpc('queue_contact_message', {
          form,
          caps,
          team_address: settings().CONTACT_TO,
        }),
      ),
      context,
    );
  },
});

export const config: Config = { path: '/api/contact' };
