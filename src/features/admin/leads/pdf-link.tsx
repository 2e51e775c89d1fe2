import { createPortal } from 'react-dom';
import { toPrintPayload } from '../../../domain/assessment/print-payload.ts';
import type { Report } from '../../../domain/assessment/report.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { usePdfDownload } from '../../../ui/use-pdf-download.ts';

/** A plain link would carry no sign-in, and be counted as a visitor's. */
export function PdfLink({ report }: { report: Report }) {
  const { props, failure, dismiss } = usePdfDownload(toPrintPayload(report), report.pdfUrl);
  return (
    <>
      <a className="text-button" href={report.pdfUrl} {...props}>
        PDF
      </a>
      {/* Outside the table, whose cell would keep the message on one line. */}
      {failure &&
        createPortal(
          <Dialog title="No PDF" open onClose={dismiss}>
            <p role="alert">{failure}</p>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
