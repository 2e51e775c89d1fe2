import { useId, useState } from 'react';
import { dayOf } from '../../../domain/dates.ts';
import { BRANCHES, PATH, type Counts, type Step } from '../../../domain/funnel/steps.ts';
import { toCsv, type CsvColumns } from '../../../lib/csv.ts';
import { download } from '../../../lib/download.ts';
import { DataTable, type Column } from '../../../ui/data-table.tsx';
import { completionRate, figure, stepLabels } from './step-words.ts';

export const FIRST_ROWS = 10;

const RATE = 'Completion rate';

const columnOf = (step: Step) => ({
  label: stepLabels[step],
  cell: ({ counts }: { counts: Counts }) => figure(counts[step]),
});

/** The chart has the steps between, and so has the CSV. */
const COLUMNS: Column<{ counts: Counts }>[] = [
  ...(['visit', 'start', 'completion'] as const).map(columnOf),
  { label: RATE, cell: ({ counts }) => completionRate(counts) ?? '–' },
  ...BRANCHES.map(columnOf),
];

interface Props<Row> {
  title: string;
  fileName: string;
  rows: Row[];
  /** Those shown until all are asked for. */
  firstRows?: Row[];
  csvRows?: Row[];
  /** What a row is about, on screen and in the CSV. */
  subject: Column<Row>;
  csvSubject: CsvColumns<Row>;
}

export function CountsTable<Row extends { id: string; counts: Counts }>({
  title,
  fileName,
  rows,
  firstRows = rows.slice(0, FIRST_ROWS),
  csvRows = rows,
  subject,
  csvSubject,
}: Props<Row>) {
  const heading = useId();
  const [showsAll, setShowsAll] = useState(false);

  function exportCsv() {
    const csvColumns = { ...csvSubject };
    for (const step of [...PATH, ...BRANCHES])
      csvColumns[stepLabels[step]] = ({ counts }) => counts[step] ?? 0;
    csvColumns[RATE] = ({ counts }) => completionRate(counts) ?? '';
    download(
      new Blob([toCsv(csvColumns, csvRows)], { type: 'text/csv' }),
      `${fileName}-${dayOf(Date.now())}.csv`,
    );
  }

  return (
    <section className="funnel-counts" aria-labelledby={heading}>
      <div className="cluster spread">
        <h3 id={heading}>{title}</h3>
        <button type="button" className="button secondary compact" onClick={exportCsv}>
          Export CSV
        </button>
      </div>
      <DataTable
        caption={title}
        columns={[subject, ...COLUMNS]}
        rows={showsAll ? rows : firstRows}
      />
      {rows.length > firstRows.length && (
        <button type="button" className="text-button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${figure(rows.length)} rows`}
        </button>
      )}
    </section>
  );
}
