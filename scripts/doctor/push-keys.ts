import { createECDH } from 'node:crypto';
import { isEmailAddress } from '../../src/domain/email-address.ts';
import { isRecord } from '../../src/domain/is-record.ts';
import { ask, jsonOf } from './site.ts';

interface Given {
  publicKey?: string;
  privateKey?: string;
  subject: string;
  apiBase: string;
}

const MAKE_KEYS = 'Set both to what `npx web-push generate-vapid-keys` prints.';

function isPair(publicKey: string, privateKey: string): boolean {
  const curve = createECDH('prime256v1');
  curve.setPrivateKey(privateKey, 'base64url');
  return curve.getPublicKey('base64url') === publicKey;
}

/** Apple's push service refuses a subject at localhost. */
function isReachable({ protocol, pathname, hostname }: URL): boolean {
  const isMail = protocol === 'mailto:';
  return (
    (!isMail || isEmailAddress(pathname)) && !/\blocalhost$/.test(isMail ? pathname : hostname)
  );
}

export async function checkPushKeys({ publicKey, privateKey, subject, apiBase }: Given) {
  if (!publicKey || !privateKey)
    throw new Error(
      `Without VAPID_PUBLIC_KEY and VAPID_PRIVATE_KEY, staff get mail and no notifications. ${MAKE_KEYS}`,
    );
  if (!isPair(publicKey, privateKey))
    throw new Error(`VAPID_PUBLIC_KEY and VAPID_PRIVATE_KEY are not a pair. ${MAKE_KEYS}`);
  if (!isReachable(new URL(subject)))
    throw new Error(`Push services cannot reach you at ${subject}. Set VAPID_SUBJECT to another.`);

  const served = await jsonOf(await ask(`${apiBase}/api/push`));
  if (!isRecord(served))
    throw new Error(`They are a pair, but ${apiBase}/api/push did not say which the site has.`);
  if (served.publicKey !== publicKey)
    throw new Error(
      `The site has ${served.publicKey ? 'another public key' : 'no keys'}. Set these in Netlify, and deploy.`,
    );
  return `they are a pair, the site serves the public one, and the subject is ${subject}`;
}
