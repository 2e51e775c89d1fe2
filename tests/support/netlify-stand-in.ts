import { listen } from '../../scripts/local/listen.ts';

/** The two things that functions ask of Netlify: the deployed site's manifest, and the build hook. */
export async function startNetlifyStandIn() {
  const netlify = {
    manifest: { posts: {}, files: [], nextDue: null },
    hookStatus: 200,
    hookCalls: 0,
    /** May answer a request first, and says whether it did. */
    intercept: () => false,
  };
  const { url, close } = await listen(0, (request, response) => {
    if (netlify.intercept(request, response)) return;
    if (request.method !== 'POST') return response.end(JSON.stringify(netlify.manifest));
    netlify.hookCalls++;
    response.writeHead(netlify.hookStatus).end();
  });
  return Object.assign(netlify, { url, close });
}
