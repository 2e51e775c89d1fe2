// Loading this asks for the report that the address names. The page loads it before the report's own
// code, so that the two travel side by side. It must stay free of React and zod.
import { isRecord } from '../../domain/is-record.ts';
import { tabStore } from '../../lib/browser-storage.ts';
import { callApi } from '../../lib/http.ts';
import { storageKeys } from '../../lib/storage-keys.ts';

export const isReportOf = (token: string, report: unknown) =>
  isRecord(report) && String(report.reportUrl).endsWith(`?r=${token}`);

/** The body is read at once, or the request would time out while the code is still on its way. */
async function request(token: string): Promise<unknown> {
  return (await callApi(`report?token=${encodeURIComponent(token)}`)).json();
}

function requestEarly(): Promise<unknown> | undefined {
  const token = new URLSearchParams(location.search).get('r');
  if (token === null || isReportOf(token, tabStore.read(storageKeys.report))) return undefined;
  const answer = request(token);
  // Whoever takes it hears of a failure.
  answer.catch(() => undefined);
  return answer;
}

let early = import.meta.env.SSR ? undefined : requestEarly();

/** The early answer serves once, so trying again asks again. */
export function requestReport(token: string): Promise<unknown> {
  const answer = early ?? request(token);
  early = undefined;
  return answer;
}
