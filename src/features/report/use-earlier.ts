import { useEffect, useState } from 'react';
import type { Earlier, Report } from '../../domain/assessment/report.ts';

/**
 * What a report is a retake of. One that was saved without knowing, as by an admin's Open Report,
 * asks the server.
 */
export function useEarlier({ earlier, reportUrl }: Report) {
  const [known, setKnown] = useState<Earlier | null | 'failed' | undefined>(earlier);

  useEffect(() => {
    const token = reportUrl && new URL(reportUrl).searchParams.get('r');
    if (known !== undefined || !token) return;
    import('../../lib/fetch-report.ts')
      .then(({ fetchReport }) => fetchReport(token))
      .then(
        (stored) => setKnown(stored?.earlier ?? null),
        () => setKnown('failed'),
      );
  }, [known, reportUrl]);

  const hasFailed = known === 'failed';
  return { earlier: hasFailed ? undefined : known, hasFailed, refetch: () => setKnown(undefined) };
}
