import { useEffect } from 'react';
import { sampleReport } from '../../domain/assessment/sample-report.ts';
import { saveReport } from '../../lib/saved-report.ts';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { ReportOutline } from './report-outline.tsx';

/** Stores the sample answers as a report of their own, which leaves a visitor's draft alone. */
function OpenSample() {
  useEffect(() => {
    const saved = saveReport(sampleReport(Date.now()));
    location.replace(saved ? '/assessment/report' : '/assessment/report?sample');
  }, []);
  return <ReportOutline />;
}

export const Autofill = withErrorBoundary(OpenSample);
