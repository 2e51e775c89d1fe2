// The part of the service worker that shows notifications, and opens the trainer from them.
import { isRecord } from '../domain/is-record.ts';
import { site } from '../site.ts';

// TypeScript cannot load a worker's types beside the DOM's, so these are the few that are used.
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  push: WorkerEvent & { data: { json(): unknown } | null };
  notificationclick: WorkerEvent & { notification: Notification };
}
interface AppWindow {
  url: string;
  focus(): Promise<unknown>;
  navigate(url: string): Promise<unknown>;
}
declare const self: {
  location: { origin: string };
  registration: ServiceWorkerRegistration;
  clients: {
    matchAll(options: { type: 'window' }): Promise<AppWindow[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener<Name extends keyof WorkerEvents>(
    name: Name,
    listener: (event: WorkerEvents[Name]) => void,
  ): void;
};

const HOME = '/app';

function read(data: WorkerEvents['push']['data']): Record<string, unknown> {
  try {
    const message = data?.json();
    return isRecord(message) ? message : {};
  } catch {
    return {};
  }
}

const text = (value: unknown) => (typeof value === 'string' ? value : '');

/** Only ever a screen of the trainer. */
function screenAt(address: unknown): string {
  const { origin } = self.location;
  const path = String(address).replace(origin, '');
  return origin + (/^\/app(?:[/?#]|$)/.test(path) ? path : HOME);
}

async function open(url: string): Promise<unknown> {
  const [shown] = await self.clients.matchAll({ type: 'window' });
  if (!shown) return self.clients.openWindow(url);
  // A window that cannot be brought forward can still be turned to the screen.
  return Promise.allSettled([shown.focus(), shown.url === url || shown.navigate(url)]);
}

// An iPhone revokes a subscription whose push shows nothing, so even an unreadable one is shown.
self.addEventListener('push', (event) => {
  const { title, body, tag, lang, url, silent } = read(event.data);
  const options = {
    body: text(body),
    tag: text(tag),
    lang: text(lang),
    silent: silent === true,
    // Otherwise one that replaces yesterday's would arrive unannounced.
    renotify: text(tag) !== '',
    icon: '/app-icons/192.png',
    data: url,
  };
  event.waitUntil(self.registration.showNotification(text(title) || site.name, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(screenAt(event.notification.data)));
});
