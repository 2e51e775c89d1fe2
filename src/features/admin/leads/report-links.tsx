import type { Report } from '../../../domain/assessment/report.ts';
import { tabStore } from '../../../lib/browser-storage.ts';
import { reportPath, saveReport } from '../../../lib/saved-report.ts';
import { storageKeys } from '../../../lib/storage-keys.ts';
import { PdfLink } from './pdf-link.tsx';

export function ReportLinks({ report }: { report: Report }) {
  function prepareReport() {
    saveReport(report);
    tabStore.remove(storageKeys.draft);
  }

  return (
    <>
      <a className="text-button" href={reportPath(report)} onClick={prepareReport}>
        Open Report
      </a>
      <PdfLink report={report} />
    </>
  );
}
