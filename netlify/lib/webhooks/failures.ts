import { STATUS_CODES } from 'node:http';
import { StoreError } from '../../../src/lib/query-result.ts';
import { isRefusedAddress } from '../outbox/guarded-post.ts';

export const GONE = 410;

/** An attempt that reached no 2xx. Its message is for an admin, and quotes nothing that the receiver sent. */
export class Undelivered extends Error {
  override name = 'Undelivered';
  readonly isFinal: boolean;

  constructor(reason: string, isFinal: boolean) {
    super(reason);
    this.isFinal = isFinal;
  }
}

export function explainStatus(status: number): string {
  const answered = `It answered ${[status, STATUS_CODES[status]].filter(Boolean).join(' ')}.`;
  if (status === GONE) return `${answered} That asks us to stop, so the endpoint was paused.`;
  if (status >= 300 && status < 400)
    return `${answered} Redirects are not followed, so enter the address that it leads to.`;
  return answered;
}

const BY_CODE: [RegExp, string][] = [
  [/^ABORT_ERR$|^ETIMEDOUT$/, 'It did not answer in time.'],
  [/^ENOTFOUND$|^EAI_/, 'Its host name was not found.'],
  [/^ECONNREFUSED$/, 'It refused the connection.'],
  [/^ECONNRESET$|^EPIPE$/, 'It closed the connection without answering.'],
  [/CERT|^UNABLE_TO_VERIFY/, 'Its certificate is not trusted.'],
  [/^EPROTO$|SSL|TLS/, 'It did not make a secure connection.'],
  [/^HPE_/, 'Its answer was not valid HTTP.'],
];

/** Never the error's own message, which may name an address inside our network. */
export function explainError(error: unknown): string {
  if (error instanceof Undelivered) return error.message;
  if (error instanceof StoreError) return 'Our own database did not answer.';
  if (isRefusedAddress(error))
    return 'Not sent: its address is on a private network. Only public addresses are allowed.';
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return BY_CODE.find(([codes]) => codes.test(code))?.[1] ?? 'It could not be reached.';
}
