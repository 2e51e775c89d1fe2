import { startTransition, useEffect, useState } from 'react';
import type { Report } from '../../domain/assessment/report.ts';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { findReport } from './find-report.ts';
import { ReportOutline } from './report-outline.tsx';
import { LoadFailed, NoReport } from './report-states.tsx';
import { ReportView } from './report-view.tsx';

function FoundReport() {
  const [report, setReport] = useState<Report | 'loading' | 'failed' | undefined>('loading');

  useEffect(() => {
    if (report !== 'loading') return;
    // As a transition it is drawn in slices, and does not freeze a slow phone.
    const show = (found?: Report) => startTransition(() => setReport(found));
    findReport(new URLSearchParams(location.search)).then(show, () => setReport('failed'));
  }, [report]);

  if (report === 'loading') return <ReportOutline />;
  if (report === 'failed') return <LoadFailed onRetry={() => setReport('loading')} />;
  return report ? <ReportView report={report} /> : <NoReport />;
}

export const ReportScreen = withErrorBoundary(FoundReport);
