import http, { type IncomingHttpHeaders } from 'node:http';
import https from 'node:https';
import { useAgent } from 'request-filtering-agent';

const TIMEOUT_MS = 15_000;

/** This machine and its own network. Link-local and the other special ranges are never allowed. */
const LOCAL_USE = ['unicast', 'loopback', 'private', 'uniqueLocal'];

interface Options {
  headers: Record<string, string>;
  body: string | Uint8Array;
  allowPrivate: boolean;
  /** For the whole exchange, however slowly the bytes come. */
  timeoutMs?: number;
}

/** It checks the addresses that a name resolves to as it connects, so a name cannot change its answer in between. */
export const guardFor = (url: URL, allowPrivate: boolean) =>
  useAgent(url.href, {
    allowPrivateIPAddress: allowPrivate,
    filter: (_, { range }) => LOCAL_USE.includes(range),
  });

/** The library's refusals have no code or class of their own. */
export const isRefusedAddress = (error: unknown) =>
  error instanceof Error && error.message.includes(' is not allowed. Because');

/** POSTs to an address that somebody typed in. It follows no redirect, and hangs up before the answer's body. */
export function guardedPost(
  address: string,
  { headers, body, allowPrivate, timeoutMs = TIMEOUT_MS }: Options,
): Promise<{ status: number; headers: IncomingHttpHeaders }> {
  return new Promise((resolve, reject) => {
    const url = new URL(address);
    (url.protocol === 'https:' ? https : http)
      .request(url, {
        method: 'POST',
        headers,
        agent: guardFor(url, allowPrivate),
        signal: AbortSignal.timeout(timeoutMs),
      })
      .on('response', (response) => {
        resolve({ status: response.statusCode ?? 0, headers: response.headers });
        response.destroy();
      })
      .on('error', reject)
      // An offer to switch protocols ends a request with neither of those.
      .on('close', () => reject(new Error('Closed without an answer')))
      .end(body);
  });
}
