import { encodePrintPayload, toPrintPayload } from '../../domain/assessment/print-payload.ts';
import type { Report } from '../../domain/assessment/report.ts';
import { tabStore } from '../../lib/browser-storage.ts';
import { storageKeys } from '../../lib/storage-keys.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import { PdfButton } from './pdf-button.tsx';
import { ReportSection } from './report-section.tsx';

export function ReportDownloads({ report }: { report: Report }) {
  const payload = toPrintPayload(report);
  return (
    <div className="report-downloads cluster screen-only">
      <PdfButton payload={payload} pdfUrl={report.pdfUrl} />
      <a
        className="button secondary"
        href={`/assessment/report/print?payload=${encodePrintPayload(payload)}`}
      >
        Print version
      </a>
    </div>
  );
}

export function KeepReport({ report: { reportUrl } }: { report: Report }) {
  if (!reportUrl) {
    return (
      <ReportSection title="Your turn">
        <NextAssessment />
      </ReportSection>
    );
  }

  return (
    <ReportSection
      title="Keep this report"
      intro="Anyone with the link can read the report. It does not show your email address."
    >
      <CopyField name="reportUrl" label="Lasting link" value={reportUrl} />
      <p className="small">
        We also email this link when you submit. One address gets three emails a day; past that, the
        newest report follows when the day is up.
      </p>
      <NextAssessment />
    </ReportSection>
  );
}

function NextAssessment() {
  const hasDraft = tabStore.read(storageKeys.draft) !== undefined;
  return (
    <>
      {hasDraft && <p>You have an unfinished assessment. Starting a new one clears it.</p>}
      <div className="cluster">
        {hasDraft && (
          <a className="button" href="/assessment">
            Continue your draft
          </a>
        )}
        <a
          className="button secondary"
          href="/assessment"
          onClick={() => tabStore.remove(storageKeys.draft)}
        >
          Start New Assessment
        </a>
      </div>
    </>
  );
}
