import { ECDH } from 'node:crypto';
import * as z from 'zod/mini';
import { settings } from '../settings.ts';

/** For each person. A new one beyond it takes the place of their oldest. */
export const MAX_SUBSCRIPTIONS = 10;
const MAX_ADDRESS = 2000;

/** The rule for a webhook's address. Where it leads is checked at each send, by the same guard. */
export const hasAllowedScheme = ({ protocol }: URL) =>
  protocol === 'https:' || (protocol === 'http:' && settings().ALLOW_PRIVATE_WEBHOOKS);

function isPushAddress(text: string): boolean {
  const url = text.length <= MAX_ADDRESS && /^https?:\/\/[!-~]+$/.test(text) && URL.parse(text);
  return Boolean(url && hasAllowedScheme(url) && !url.username && !url.password);
}

function isPublicKey(text: string): boolean {
  try {
    return /^[\w-]{87}$/.test(text) && Boolean(ECDH.convertKey(text, 'prime256v1', 'base64url'));
  } catch {
    return false;
  }
}

const field = (isValid: (text: string) => boolean, message: string) =>
  z.string(message).check(z.refine(isValid, message));

export const subscriptionSchema = z.object({
  endpoint: field(isPushAddress, `Must be an https:// address of up to ${MAX_ADDRESS} characters.`),
  p256dh: field(isPublicKey, 'Must be a P-256 public key, in base64url.'),
  auth: field((text) => /^[\w-]{22}$/.test(text), 'Must be 16 bytes, in base64url.'),
});
