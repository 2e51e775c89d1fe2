/** The statuses after which Standard Webhooks asks a sender to slow down. */
const OVERLOADED = [429, 502, 504];
const USUAL_SECONDS = 10;
const MAX_SECONDS = 60 * 60;

/** How long to leave a receiver alone after this answer, if at all. `Retry-After` is seconds or a date. */
export function restSeconds(status: number, retryAfter: string | undefined, now: number) {
  if (status < 400) return undefined;
  const asked = /^\d+$/.test(retryAfter ?? '')
    ? Number(retryAfter)
    : Math.ceil((Date.parse(retryAfter ?? '') - now) / 1000);
  if (asked > 0) return Math.min(asked, MAX_SECONDS);
  return OVERLOADED.includes(status) ? USUAL_SECONDS : undefined;
}
