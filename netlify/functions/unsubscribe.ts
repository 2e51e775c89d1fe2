import type { Config } from '@netlify/functions';
import { resultOf } from '../../src/lib/query-result.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';
import type { Explain } from '../lib/refusal-page.ts';
import { Refusal } from '../lib/refusal.ts';
import { settings } from '../lib/settings.ts';

const TOKEN_PATTERN = /^[\da-f]{64}$/;

const tokenOf = (request: Request) => new URL(request.url).searchParams.get('token') ?? '';

const explain: Explain = ({ message }, { search }) => ({
  heading: 'We couldn’t open this link.',
  text: `${message} You have not been unsubscribed.`,
  links: [{ label: 'Try again', href: search }],
});

export default endpoint(
  {
    // Mail scanners follow links, so a GET only leads to the page with the button.
    GET(request) {
      const Location = `${settings().SITE_URL}/unsubscribe?token=${encodeURIComponent(tokenOf(request))}`;
      return Promise.resolve(new Response(null, { status: 303, headers: { Location } }));
    },

    async POST(request) {
      const token = tokenOf(request);
      const known =
        TOKEN_PATTERN.test(token) && (await resultOf(database().rpc('unsubscribe', { token })));
      if (!known) throw new Refusal(400, 'This unsubscribe link is incomplete.');
      return Response.json({ unsubscribed: true });
    },
  },
  explain,
);

export const config: Config = { path: '/api/unsubscribe' };
