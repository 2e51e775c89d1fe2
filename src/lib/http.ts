import type { FieldErrors } from '../domain/form-fields.ts';
import { isRecord } from '../domain/is-record.ts';

const TIMEOUT_MS = 30_000;

/** A function's refusal. A request that gets no answer throws the browser's own error instead. */
export class ApiError extends Error {
  override name = 'ApiError';
  readonly status: number;
  readonly fields?: FieldErrors;

  constructor(status: number, body: unknown) {
    const { error, fields } = isRecord(body) ? body : {};
    super(typeof error === 'string' ? error : `The server answered ${status}.`);
    this.status = status;
    this.fields = isRecord(fields) ? (fields as FieldErrors) : undefined;
  }
}

export function apiUrl(path: string): string {
  return `${__API_BASE__}/api/${path}`;
}

/** GETs a function, or POSTs to it when there is a body. Anything but a 2xx throws. */
export async function callApi(
  path: string,
  body?: unknown,
  headers: Record<string, string> = {},
): Promise<Response> {
  const post = {
    method: 'POST',
    body: JSON.stringify(body),
    headers: { 'Content-Type': 'application/json', ...headers },
  };
  const response = await fetch(apiUrl(path), {
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body === undefined ? { headers } : post),
  });
  if (response.ok) return response;
  throw new ApiError(response.status, await response.json().catch(() => undefined));
}

/** The server's own words when it says how long to wait, else the fallback. */
export function failureMessage(error: unknown, fallback: string): string {
  return error instanceof ApiError && error.status === 429
    ? `${fallback} ${error.message}`
    : fallback;
}
