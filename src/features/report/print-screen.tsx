import { useEffect, useState } from 'react';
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
import { Loading, NoReport } from './report-states.tsx';

/** A damaged link must not fall back to the saved report, which may be another restaurant's. */
function findPayload(): PrintPayload | undefined {
  const encoded = new URLSearchParams(location.search).get('payload');
  if (encoded) return decodePrintPayload(encoded);
  const saved = readSavedReport();
  return saved && toPrintPayload(saved);
}

function PrintableReport() {
  const [opened, setOpened] = useState<{ payload?: PrintPayload; at: number }>();

  // eslint-disable-next-line react-hooks/set-state-in-effect -- storage cannot be read while hydrating
  useEffect(() => setOpened({ payload: findPayload(), at: Date.now() }), []);

  if (!opened) return <Loading />;
  if (!opened.payload) return <NoReport />;

  return (
    <div className="print-preview">
      <div className="cluster screen-only">
        <PdfButton payload={opened.payload} />
        <button type="button" className="button secondary" onClick={() => print()}>
          Print
        </button>
        {history.length > 1 && (
          <button type="button" className="text-button" onClick={() => history.back()}>
            Go back
          </button>
        )}
      </div>
      <PrintedSheet sheet={printSheet(opened.payload, opened.at, deviceTimeZone())} />
    </div>
  );
}

export const PrintScreen = withErrorBoundary(PrintableReport);
