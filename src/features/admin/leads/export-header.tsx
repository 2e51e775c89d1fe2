import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { dayOf } from '../../../domain/dates.ts';
import { counted } from '../../../domain/wording.ts';
import { download } from '../../../lib/download.ts';
import { Outcome } from '../../../ui/outcome.tsx';
import { toCsv, type CsvColumns } from '../../../lib/csv.ts';

const BATCH_SIZE = 500;

export interface Batch {
  page_size: number;
  after_time?: string;
  after_id?: string;
}

interface Props<Row> {
  title: string;
  fileName: string;
  columns: CsvColumns<Row>;
  fetchRows: (batch: Batch) => Promise<Row[]>;
  total: number | undefined;
}

/** A list's heading, with the button that exports every row that matches its filters. */
export function ExportHeader<Row extends { id: string; created_at: string }>({
  title,
  fileName,
  columns,
  fetchRows,
  total,
}: Props<Row>) {
  const [fetched, setFetched] = useState(0);

  const exporting = useMutation({
    // Given at the click, so that a search typed meanwhile cannot change an export half-way.
    async mutationFn(fetchBatch: typeof fetchRows) {
      const rows: Row[] = [];
      // Only an empty batch means the end: a server may cap a batch below what was asked for.
      for (;;) {
        setFetched(rows.length);
        const last = rows.at(-1);
        const batch = await fetchBatch({
          page_size: BATCH_SIZE,
          after_time: last?.created_at,
          after_id: last?.id,
        });
        if (batch.length === 0) break;
        rows.push(...batch);
      }
      download(
        new Blob([toCsv(columns, rows)], { type: 'text/csv' }),
        `${fileName}-${dayOf(Date.now())}.csv`,
      );
    },
  });
  const count = fetched.toLocaleString('en-US');

  return (
    <>
      <div className="cluster spread">
        <h2>{title}</h2>
        <button
          type="button"
          className="button secondary compact"
          aria-disabled={exporting.isPending}
          onClick={() => exporting.isPending || exporting.mutate(fetchRows)}
        >
          Export CSV
        </button>
      </div>
      {exporting.isPending && (
        <p role="status" className="cluster small">
          <progress value={fetched} max={total} aria-label="Export" />
          {`Exporting: ${count} rows so far`}
        </p>
      )}
      <Outcome error={exporting.error} failure="The export stopped, so no file was saved.">
        {exporting.isSuccess && `Exported ${counted(fetched, 'row')}.`}
      </Outcome>
    </>
  );
}
