import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { onTestFinished } from 'vitest';
import subscribeRoute from '../../netlify/functions/push.ts';
import { listen } from '../../scripts/local/listen.ts';

/** The key and claims of a VAPID header (RFC 8292). It throws unless that key signed them. */
function verifiedVapid(authorization) {
  const [, header, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(
    authorization,
  );
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) =>
    half.toString('base64url'),
  );
  const isSigned = verify(
    'sha256',
    Buffer.from(`${header}.${claims}`),
    {
      key: createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } }),
      dsaEncoding: 'ieee-p1363',
    },
    Buffer.from(signature, 'base64url'),
  );
  if (!isSigned) throw new Error('The VAPID signature is wrong.');
  return { key, ...JSON.parse(Buffer.from(claims, 'base64url')) };
}

/**
 * A push service on loopback that ends with the test. The site needs ALLOW_PRIVATE_WEBHOOKS to reach it.
 * A phone answers with its `status` and `headers`, once `held` has settled.
 */
export async function startPushService() {
  const phones = new Map();
  const server = await listen(0, async (request, response) => {
    const { phone, privateKey, authSecret } = phones.get(request.url);
    const plain = ece.decrypt(await buffer(request), {
      version: 'aes128gcm',
      privateKey,
      authSecret,
    });
    const vapid = verifiedVapid(request.headers.authorization);
    phone.requests.push({ headers: request.headers, vapid });
    await phone.held;
    if (phone.status === 201) phone.messages.push(JSON.parse(plain));
    response.writeHead(phone.status, phone.headers).end();
  });
  onTestFinished(server.close);

  return {
    url: server.url,
    /** `messages` are those that it accepted, decrypted. */
    newPhone(status = 201) {
      const privateKey = createECDH('prime256v1');
      const authSecret = randomBytes(16);
      const path = `/send/${randomUUID()}`;
      const subscription = {
        endpoint: server.url + path,
        p256dh: privateKey.generateKeys('base64url'),
        auth: authSecret.toString('base64url'),
      };
      const phone = { subscription, status, requests: [], messages: [] };
      phones.set(path, { phone, privateKey, authSecret });
      return phone;
    },
  };
}

/** Hands in a subscription as the app does, and answers the response. */
export const offer = async (backend, { client }, subscription) =>
  backend.call(subscribeRoute, { body: subscription, headers: await backend.headersOf(client) });

/** Turns notifications on for a person's sign-in, and answers the phone. */
export async function subscribe(backend, person, phone) {
  const response = await offer(backend, person, phone.subscription);
  if (!response.ok) throw new Error(await response.text());
  return phone;
}
