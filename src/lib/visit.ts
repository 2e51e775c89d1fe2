import type { Origin } from '../domain/funnel/origin.ts';

/** What brought this tab's visit, or nothing if the visitor asks not to be counted. */
export function visitOrigin(): Origin | undefined {
  return undefined;
}
