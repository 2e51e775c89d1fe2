import { callApi } from '../../lib/http.ts';
import { accessToken } from '../../lib/session.ts';

/** Has the company's waiting notices sent now. It never rejects: the sweep sends what this does not. */
export async function sendNoticesNow(): Promise<void> {
  try {
    await callApi('notices', {}, { Authorization: `Bearer ${await accessToken()}` });
  } catch {
    // They are queued, so nothing is lost.
  }
}
