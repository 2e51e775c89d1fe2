import { startTransition, useEffect, useState } from 'react';
import {
  decodePrintPayload,
  toPrintPayload,
  type PrintPayload,
} from '../../domain/assessment/print-payload.ts';
import { printSheet } from '../../domain/assessment/print-sheet.ts';
import { deviceTimeZone } from '../../lib/device-time-zone.ts';
import { readSavedReport } from '../../lib/saved-report.ts';
import { withErrorBoundary } from '../../ui/error-boundary.tsx';
import { PdfButton } from './pdf-button.tsx';
import { PrintedSheet } from './printed-sheet.tsx';
import { NoReport } from './report-states.tsx';

/** A damaged link must not fall back to the saved report, which may be another restaurant's. */
function findPayload(): PrintPayload | undefined {
  const encoded = new URLSearchParams(location.search).get('payload');
  if (encoded) return decodePrintPayload(encoded);
  const saved = readSavedReport();
  return saved && toPrintPayload(saved);
}

function PrintableReport() {
  const [opened, setOpened] = useState<{ payload?: PrintPayload; at: number }>();

  // Storage cannot be read while hydrating. As a transition, the sheet is drawn in slices.
  useEffect(() => startTransition(() => setOpened({ payload: findPayload(), at: Date.now() })), []);

  if (opened && !opened.payload) return <NoReport />;

  return (
    <div className="print-preview">
      <p className="print-note screen-only">
        This is your report on one page, to print or pass on. It shows the best case, the most
        optimistic of our four projections. The online report shows the typical one.
      </p>
      {opened?.payload ? (
        <>
          <PrintActions payload={opened.payload} />
          <PrintedSheet sheet={printSheet(opened.payload, opened.at, deviceTimeZone())} />
        </>
      ) : (
        <div>
          <h1 className="visually-hidden">Assessment report</h1>
          <p role="status">Loading...</p>
        </div>
      )}
    </div>
  );
}

function PrintActions({ payload }: { payload: PrintPayload }) {
  return (
    <div className="cluster screen-only">
      <PdfButton payload={payload} />
      <button type="button" className="button secondary" onClick={() => print()}>
        Print
      </button>
      {history.length > 1 && (
        <button type="button" className="text-button" onClick={() => history.back()}>
          Go back
        </button>
      )}
    </div>
  );
}

export const PrintScreen = withErrorBoundary(PrintableReport);
