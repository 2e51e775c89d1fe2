// The service worker: it keeps the trainer's page and code on a phone, and caches no data.
import { clientsClaim } from 'workbox-core';
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** Listed by the build, once it knows their names. */
declare const __OFFLINE_FILES__: PrecacheEntry[];
declare const self: { skipWaiting: () => Promise<void> };

void self.skipWaiting();
clientsClaim();
precacheAndRoute(__OFFLINE_FILES__);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/app'), { allowlist: [/^\/app(?:[/?]|$)/] }),
);
