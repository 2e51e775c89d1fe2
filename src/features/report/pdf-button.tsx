import { useState, type MouseEvent } from 'react';
import type { PrintPayload } from '../../domain/assessment/print-payload.ts';
import { pdfFileName } from '../../domain/assessment/print-sheet.ts';
import { download } from '../../lib/download.ts';
import { callApi, failureMessage } from '../../lib/http.ts';

interface Props {
  payload: PrintPayload;
  /** A stored report's PDF has an address of its own. */
  pdfUrl?: string;
}

/** Fetches the file itself, so that a refusal reads as a message and not as a page of JSON. */
export function PdfButton({ payload, pdfUrl }: Props) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function fetchPdf() {
    setBusy(true);
    setFailure(undefined);
    try {
      const response = await (pdfUrl
        ? callApi(`reportPdf${new URL(pdfUrl).search}`)
        : callApi('reportPdf', payload));
      download(await response.blob(), pdfFileName(payload.restaurant.name));
    } catch (error) {
      setFailure(failureMessage(error, 'We couldn’t make the PDF. Please try again.'));
    }
    setBusy(false);
  }

  const control = {
    className: 'button',
    'aria-disabled': busy || undefined,
    children: busy ? 'Preparing PDF...' : 'Download PDF',
    onClick(event: MouseEvent) {
      event.preventDefault();
      if (!busy) void fetchPdf();
    },
  };

  return (
    <>
      {pdfUrl ? <a href={pdfUrl} {...control} /> : <button type="button" {...control} />}
      {failure && (
        <p role="alert" className="notice error">
          {failure}
        </p>
      )}
    </>
  );
}
