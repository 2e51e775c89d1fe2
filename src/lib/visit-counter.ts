import { CAMPAIGN_LINK, currentVisit, updateVisit } from './visit.ts';

const COUNT_URL = `${__API_BASE__}/api/count`;

/** A tab that stays hidden this long has been left. */
const AWAY_MS = 30 * 60 * 1000;

/** Depths along the funnel's `PATH`, which is not imported because it brings the categories' words. */
const OPENED = 2;
const STARTED = 3;

/** Addresses of ours where this script does not run. */
const NO_COUNTER = /\/api\/|\/report\/print|\.(xml|txt|mp4)$/;

/** Where the tab is going, once that is known. */
let next: string | null | undefined;
let takeBack: (() => void) | undefined;

function reach(depth: number): void {
  const visit = currentVisit();
  // A page with nothing to report or remember stores nothing, as after a sign-out.
  if (visit && (depth > visit.counted || CAMPAIGN_LINK.test(location.search + document.referrer)))
    updateVisit({ reached: Math.max(depth, visit.reached) });
}

/** The body of the visit's one call, if it is due. With no storage, each page would make its own. */
function takeCall(): string | undefined {
  const visit = currentVisit();
  const isStaying = next?.startsWith(`${location.origin}/`) && !NO_COUNTER.test(next);
  if (!visit || isStaying || visit.called || visit.reached <= visit.counted) return undefined;
  return updateVisit({ called: true, counted: visit.reached }) ? JSON.stringify(visit) : undefined;
}

function leave(): void {
  const body = takeCall();
  if (body) navigator.sendBeacon(COUNT_URL, body);
}

/** A phone may end a hidden tab without a word, so the call is made now or left with the browser. */
function hide(): void {
  if (!window.fetchLater) return leave();
  const counted = currentVisit()?.counted;
  const body = takeCall();
  if (!body) return;
  const waiting = new AbortController();
  const init = { method: 'POST', body, signal: waiting.signal, activateAfter: AWAY_MS };
  const call = window.fetchLater(COUNT_URL, init);
  takeBack = () => {
    if (call.activated) return;
    waiting.abort();
    updateVisit({ called: false, counted });
  };
}

function show(): void {
  takeBack?.();
  takeBack = next = undefined;
}

/** For a page that people land on. A private one, such as a report, only carries a visit on. */
export function beginVisit(): void {
  // A new tab of ours reads the campaign from its referrer. Other sites still get only the origin,
  // and any other address, such as a retake's with its secret, keeps the site's stricter policy.
  if (CAMPAIGN_LINK.test(location.search)) {
    const policy = { name: 'referrer', content: 'strict-origin-when-cross-origin' };
    document.head.append(Object.assign(document.createElement('meta'), policy));
  }
  const sections = [...document.querySelectorAll('[data-step]')];
  reach(sections[0] ? OPENED : 1);
  sections[0]?.closest('form')?.addEventListener('input', ({ target }) => {
    reach(STARTED + 1 + sections.findIndex((section) => section.contains(target as Node)));
  });
}

/** Reports the tab's tally once, as the visitor leaves the site. With no visit begun, there is none. */
export function countVisit(): void {
  // For browsers whose `pageswap` does not say where the tab goes.
  addEventListener('click', ({ target, defaultPrevented, ctrlKey, metaKey, shiftKey }) => {
    const link = (target as Element).closest('a');
    const staysOpen = defaultPrevented || ctrlKey || metaKey || shiftKey || link?.target;
    next = staysOpen || link?.pathname === location.pathname ? undefined : link?.href;
  });
  addEventListener('pageswap', ({ activation }) => (next = activation?.entry.url ?? next));
  addEventListener('pagehide', leave);
  addEventListener('visibilitychange', () => (document.hidden ? hide() : show()));
}
