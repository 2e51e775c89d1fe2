import { useState, type MouseEvent } from 'react';
import type { PrintPayload } from '../domain/assessment/print-payload.ts';
import { pdfFileName } from '../domain/assessment/print-sheet.ts';
import { loadChunk } from '../lib/chunk-failure.ts';
import { deviceTimeZone } from '../lib/device-time-zone.ts';
import { download } from '../lib/download.ts';
import { ApiError, callApi } from '../lib/http.ts';
import { seemsSignedIn } from '../lib/session-hint.ts';
import { visitOrigin } from '../lib/visit.ts';

/** Tells the server who asks, so that it can spare an admin. A visitor never loads this code. */
async function credentials(): Promise<Record<string, string>> {
  if (!seemsSignedIn()) return {};
  const token = await loadChunk(import('../lib/session.ts'))
    .then((session) => session.accessToken())
    // Anyone may have the PDF, so a session that cannot be renewed does not stand in the way.
    .catch(() => undefined);
  return token ? { Authorization: `Bearer ${token}` } : {};
}

async function fetchPdf(payload: PrintPayload, pdfUrl?: string): Promise<Response> {
  const timeZone = payload.timeZone ?? deviceTimeZone();
  const origin = visitOrigin();
  if (!pdfUrl) return callApi('reportPdf', { ...payload, timeZone, origin }, await credentials());

  const query = new URL(pdfUrl).searchParams;
  if (timeZone) query.set('timeZone', timeZone);
  if (!origin) query.set('uncounted', '1');
  return callApi(`reportPdf?${query.toString()}`, undefined, await credentials());
}

function reasonFor(error: unknown): string {
  if (error instanceof ApiError && error.status === 429) return `. ${error.message}`;
  const isGone = error instanceof ApiError && error.status === 404;
  return isGone ? ', because this report is no longer stored.' : '. Please try again.';
}

/** Saves a report's PDF without leaving the page. A stored report has a `pdfUrl`. */
export function usePdfDownload(payload: PrintPayload, pdfUrl?: string) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function save() {
    setBusy(true);
    setFailure(undefined);
    try {
      const response = await fetchPdf(payload, pdfUrl);
      download(await response.blob(), pdfFileName(payload.restaurant.name));
    } catch (error) {
      setFailure(`We couldn’t make the PDF${reasonFor(error)}`);
    }
    setBusy(false);
  }

  const props = {
    'aria-disabled': busy || undefined,
    onClick(event: MouseEvent) {
      event.preventDefault();
      if (!busy) void save();
    },
  };
  return { props, busy, failure, dismiss: () => setFailure(undefined) };
}
