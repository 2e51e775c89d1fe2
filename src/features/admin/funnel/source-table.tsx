import { CountsTable, FIRST_ROWS } from './counts-table.tsx';
import { figure } from './step-words.ts';
import type { Funnel } from './use-funnel.ts';

/** So that a source with many campaigns does not push the next one out of sight. */
const FIRST_CAMPAIGNS = 5;

type Row = Funnel['labels'][number] & { id: string; isUnderSource?: boolean; note?: string };

function Subject({ source, campaign, isUnderSource, note = campaign }: Row) {
  return isUnderSource ? (
    <span className="funnel-campaign">
      <span className="visually-hidden">{source}: </span>
      {campaign || <em>No campaign</em>}
    </span>
  ) : (
    <>
      <strong>{source}</strong> <div className="small">{note}</div>
    </>
  );
}

/** Each source's total with its campaigns beneath, or one row where they would be the same. */
export function SourceTable({ funnel }: { funnel: Funnel }) {
  const { labels, labelCount, sourceTotals } = funnel;
  const groups = sourceTotals.map(({ source, counts, labelCount: parts }) => {
    const own: Row[] = labels
      .filter((label) => label.source === source)
      .map((label) => ({ ...label, id: `${source}\n${label.campaign}`, isUnderSource: parts > 1 }));
    const total = { id: source, source, campaign: '', counts, note: 'Total' };
    return { own, rows: parts > 1 ? [total, ...own] : own };
  });

  return (
    <>
      <CountsTable
        title="By source"
        fileName="funnel-by-source"
        rows={groups.flatMap(({ rows }) => rows)}
        firstRows={groups
          .slice(0, FIRST_ROWS)
          .flatMap(({ rows }) => rows.slice(0, 1 + FIRST_CAMPAIGNS))}
        // Without the totals, so that a spreadsheet can sum a column.
        csvRows={groups.flatMap(({ own }) => own)}
        subject={{ label: 'Source', cell: (row) => <Subject {...row} /> }}
        csvSubject={{ Source: (row) => row.source, Campaign: (row) => row.campaign }}
      />
      <p className="small">
        The completion rate is the share of starts that were completed.
        {labelCount > labels.length &&
          ` These are the ${figure(labels.length)} busiest campaigns of ${figure(labelCount)}. A source’s total, the chart and the days count them all.`}
      </p>
    </>
  );
}
