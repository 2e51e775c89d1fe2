import { getVapidHeaders } from 'web-push';
import { settings, type ServerSettings } from '../settings.ts';

/** Whom a push service writes to if the site's messages cause trouble. */
export const vapidSubject = (given: Pick<ServerSettings, 'VAPID_SUBJECT' | 'CONTACT_TO'>) =>
  given.VAPID_SUBJECT ?? `mailto:${given.CONTACT_TO}`;

/** Nothing on a site without both keys, which then sends only mail. */
export function vapidKeys() {
  const { VAPID_PUBLIC_KEY: publicKey, VAPID_PRIVATE_KEY: privateKey } = settings();
  return publicKey && privateKey ? { publicKey, privateKey } : undefined;
}

/** Answers the Authorization header for a push service. It signs once for each, as signing is slow. */
export function vapidSigner(): ((origin: string) => string) | undefined {
  const keys = vapidKeys();
  if (!keys) return undefined;
  const subject = vapidSubject(settings());
  const signed = new Map<string, string>();
  return (origin) => {
    const header =
      signed.get(origin) ??
      getVapidHeaders(origin, subject, keys.publicKey, keys.privateKey, 'aes128gcm').Authorization;
    signed.set(origin, header);
    return header;
  };
}
