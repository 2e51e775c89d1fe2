import { useId, useState } from 'react';
import { dayOf } from '../../../domain/dates.ts';
import { BRANCHES, PATH, type Counts } from '../../../domain/funnel/steps.ts';
import { toCsv, type CsvColumns } from '../../../lib/csv.ts';
import { download } from '../../../lib/download.ts';
import { DataTable, type Column } from '../../../ui/data-table.tsx';
import { figure, stepLabels } from './step-words.ts';

const FIRST_ROWS = 10;

/** The chart has the steps between, and so has the CSV. */
const SHOWN = ['visit', 'start', 'completion', ...BRANCHES] as const;

interface Props<Row> {
  title: string;
  fileName: string;
  rows: Row[];
  /** What a row is about, on screen and in the CSV. */
  subject: Column<Row>;
  csvSubject: CsvColumns<Row>;
}

export function CountsTable<Row extends { id: string; counts: Counts }>({
  title,
  fileName,
  rows,
  subject,
  csvSubject,
}: Props<Row>) {
  const heading = useId();
  const [showsAll, setShowsAll] = useState(false);
  const columns = SHOWN.map((step) => ({
    label: stepLabels[step],
    cell: ({ counts }: Row) => figure(counts[step]),
  }));

  function exportCsv() {
    const csvColumns = { ...csvSubject };
    for (const step of [...PATH, ...BRANCHES])
      csvColumns[stepLabels[step]] = ({ counts }) => counts[step] ?? 0;
    download(
      new Blob([toCsv(csvColumns, rows)], { type: 'text/csv' }),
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
        columns={[subject, ...columns]}
        rows={showsAll ? rows : rows.slice(0, FIRST_ROWS)}
      />
      {rows.length > FIRST_ROWS && (
        <button type="button" className="text-button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? `Show the first ${FIRST_ROWS}` : `Show all ${figure(rows.length)}`}
        </button>
      )}
    </section>
  );
}
