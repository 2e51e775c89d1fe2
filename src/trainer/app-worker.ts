// The service worker: it keeps the trainer's page and code on a phone, and caches no data.
import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import './push-worker.ts';

/** Listed by the build, once it knows their names. */
declare const __OFFLINE_FILES__: PrecacheEntry[];
declare const self: { skipWaiting: () => Promise<void> };

// Each language registers the worker at an address of its own, so a change installs it anew, and the
// other language's words are dropped. A release that had only English names none.
const language = new URLSearchParams(location.search).get('language') ?? 'en';
const isWanted = ({ url }: PrecacheEntry) =>
  !url.includes('/words-') || url.includes(`/words-${language}-`);

void self.skipWaiting();
clientsClaim();
precacheAndRoute(__OFFLINE_FILES__.filter(isWanted));
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/app'), { allowlist: [/^\/app(?:[/?]|$)/] }),
);
