import { cleanOrigin, DIRECT, type Origin } from '../domain/funnel/origin.ts';
import { isRecord } from '../domain/is-record.ts';
import { tabStore } from './browser-storage.ts';
import { rememberedAdminPath } from './session-hint.ts';
import { storageKeys } from './storage-keys.ts';

/** A tab's tally. It holds no id, and ends with the tab. Depths are along the funnel's `PATH`. */
export interface Visit {
  origin?: Origin;
  reached: number;
  /** The depth that the server has been told of. */
  counted: number;
  /** Whether the visit has had its one call. */
  called?: boolean;
}

export const CAMPAIGN_LINK = /[?&]utm_(source|campaign)=[^&#]/;

/** Nothing under Global Privacy Control, or in an admin's browser. */
export function currentVisit(): Visit | undefined {
  if (navigator.globalPrivacyControl || rememberedAdminPath()) return undefined;
  // As first opened, since the trainer changes its address as it goes.
  const opened = performance.getEntriesByType('navigation')[0]?.name ?? location.href;
  const from = document.referrer.split('/')[2];
  const isFromHere = from === location.host;
  // A link of ours that opens in a new tab brings its page's campaign, and no new visitor.
  const link = [opened, isFromHere ? document.referrer : ''].find((one) => CAMPAIGN_LINK.test(one));
  const url = new URL(link ?? opened);
  const origin = cleanOrigin({
    source: url.searchParams.get('utm_source') || (!isFromHere && from?.replace(/^www\./, '')),
    campaign: url.searchParams.get('utm_campaign'),
    page: url.pathname,
  });
  const kept = tabStore.read(storageKeys.visit);
  const visit = { origin, reached: 0, counted: Number(isFromHere), ...(isRecord(kept) && kept) };
  if (link && visit.origin?.source === DIRECT) visit.origin = origin;
  return visit;
}

/** Says whether the change was kept. */
export function updateVisit(change: Partial<Visit>): boolean {
  const visit = currentVisit();
  return !!visit && tabStore.write(storageKeys.visit, { ...visit, ...change });
}

/** What brought this tab's visit. An account's metadata keeps `false`, so that its company is not counted. */
export function visitOrigin(): Origin | false {
  return currentVisit()?.origin ?? false;
}
