import { cleanOrigin, type Origin } from '../domain/funnel/origin.ts';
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

function landing(): Visit {
  // As first opened, since the trainer changes its address as it goes.
  const url = new URL(performance.getEntriesByType('navigation')[0]?.name ?? location.href);
  const from = document.referrer.split('/')[2];
  const isFromHere = from === location.host;
  const origin = cleanOrigin({
    source: url.searchParams.get('utm_source') || (!isFromHere && from?.replace(/^www\./, '')),
    campaign: url.searchParams.get('utm_campaign'),
    page: url.pathname,
  });
  // A link of ours that opens in a new tab brings no new visitor.
  return { origin, reached: 0, counted: Number(isFromHere) };
}

/** Nothing under Global Privacy Control, or in an admin's browser. */
export function currentVisit(): Visit | undefined {
  if (navigator.globalPrivacyControl || rememberedAdminPath()) return undefined;
  const kept: unknown = tabStore.read(storageKeys.visit);
  return isRecord(kept) ? { ...landing(), ...kept } : landing();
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
