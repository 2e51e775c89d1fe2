import type { Config } from '@netlify/functions';
import { resultOf } from '../../src/lib/query-result.ts';
import { database } from '../lib/database.ts';
import { endpoint } from '../lib/endpoint.ts';
import { languageOf, stopAskedBy } from '../lib/notices/stop-link.ts';
import { WORDS } from '../lib/notices/words.ts';
import { plainPage } from '../lib/plain-page.ts';
import { wantsPage, type Explain } from '../lib/refusal-page.ts';
import { Refusal } from '../lib/refusal.ts';
import { settings } from '../lib/settings.ts';

function wordsFor(url: URL) {
  const language = languageOf(url);
  const { stopping: words, footer } = WORDS[language];
  const frame = { language, links: [{ label: words.account, href: '/app/account' }] };
  return { words, frame, button: footer.stop };
}

function readLink(request: Request) {
  const url = new URL(request.url);
  const stop = stopAskedBy(url);
  if (!stop) throw new Refusal(400, 'This unsubscribe link is incomplete.');
  const page = wordsFor(url);
  const warned = (text: string) =>
    stop.topic === 'allergens' ? `${page.words.onlyWay} ${text}` : text;
  return { stop, ...page, warned, origin: new URL(settings().SITE_URL).origin };
}

const explain: Explain = ({ status }, url) => {
  const { words, frame, button } = wordsFor(url);
  return status === 400
    ? { ...frame, heading: words.broken, text: words.unchanged }
    : { ...frame, heading: words.failed, text: words.unchanged, button };
};

export default endpoint(
  {
    // Mail scanners follow links, so a GET only shows the button.
    GET(request) {
      const { stop, words, frame, button, warned, origin } = readLink(request);
      const heading = words.questions[stop.topic];
      return Promise.resolve(
        plainPage({ ...frame, heading, text: warned(words.effect), button }, origin),
      );
    },

    async POST(request) {
      const { stop, words, frame, warned, origin } = readLink(request);
      await resultOf(database().rpc('stop_mail', stop));
      return wantsPage(request)
        ? plainPage({ ...frame, heading: words.done, text: warned(words.undo) }, origin)
        : Response.json({ unsubscribed: true });
    },
  },
  explain,
);

export const config: Config = { path: '/api/stop-mail' };
