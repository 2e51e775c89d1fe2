import { createHmac } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import { counted } from '../../src/domain/wording.ts';
import { resultOf } from '../../src/lib/query-result.ts';
import { database } from './database.ts';
import { Refusal } from './refusal.ts';
import { settings } from './settings.ts';

const HOUR_SECONDS = 60 * 60;

/** Keyed, because a plain hash of an IP or email address can be reversed by trying them all. */
export function keyedHash(text: string): string {
  return createHmac('sha256', settings().HASH_SECRET).update(text).digest('base64url');
}

/** An IPv6 customer holds a whole /64, so that is what counts as one address. */
function network(ip: string): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address.kind() === 'ipv4'
    ? address.toString()
    : address.toByteArray().slice(0, 8).join('.');
}

/** What the database needs to cap a form. All forms share one allowance for each address. */
export function formCaps(ip: string, recipient: string) {
  return {
    ip_key: `form:${keyedHash(network(ip))}`,
    per_hour: settings().RATE_LIMIT_PER_HOUR,
    recipient_key: `mail:${keyedHash(recipient.toLowerCase())}`,
  };
}

/** How many new sources and campaigns one network may bring to a day's totals: 20 by default. */
export function labelCaps(ip: string) {
  return {
    labels_key: `labels:${keyedHash(network(ip))}`,
    labels_per_day: Math.ceil(settings().RATE_LIMIT_PER_HOUR / 3),
  };
}

/** Visits have an allowance of their own, so that counting never blocks a form: 300 by default. */
export function visitCaps(ip: string) {
  return {
    ...labelCaps(ip),
    visits_key: `visits:${keyedHash(network(ip))}`,
    visits_per_hour: settings().RATE_LIMIT_PER_HOUR * 5,
  };
}

export function tooManyRequests(retryAfterSeconds: number): Refusal {
  const wait = counted(Math.ceil(retryAfterSeconds / 60), 'minute');
  return new Refusal(429, `Too many requests from your network. Try again in ${wait}.`, {
    headers: { 'Retry-After': String(retryAfterSeconds) },
  });
}

/** Visitors' PDFs have an allowance of their own, so that downloads never block a submission. */
export async function takePdfAllowance(ip: string): Promise<void> {
  const retryAfter = await resultOf(
    database().rpc('take_allowance', {
      limit_key: `pdf:${keyedHash(network(ip))}`,
      max_uses: settings().RATE_LIMIT_PER_HOUR,
      window_seconds: HOUR_SECONDS,
    }),
  );
  if (retryAfter > 0) throw tooManyRequests(retryAfter);
}
