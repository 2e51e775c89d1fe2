import type { PrintPayload } from '../../domain/assessment/print-payload.ts';
import { usePdfDownload } from '../../ui/use-pdf-download.ts';

interface Props {
  payload: PrintPayload;
  /** A stored report's PDF has an address of its own. */
  pdfUrl?: string;
}

export function PdfButton({ payload, pdfUrl }: Props) {
  const { props, busy, failure } = usePdfDownload(payload, pdfUrl);
  const control = {
    ...props,
    className: 'button',
    children: busy ? 'Preparing PDF...' : 'Download PDF',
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
