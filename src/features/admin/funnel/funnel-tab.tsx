import { formatDate } from '../../../domain/dates.ts';
import { site } from '../../../site.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { Filter } from '../parts/list-filters.tsx';
import { useList } from '../parts/use-list.ts';
import { CountsTable } from './counts-table.tsx';
import { FunnelChart } from './funnel-chart.tsx';
import { SourceTable } from './source-table.tsx';
import { useFunnel, type Funnel } from './use-funnel.ts';
import './funnel.css';

const PERIODS: [days: string, label: string][] = [
  ['1', 'Today'],
  ['7', 'Last 7 days'],
  ['30', 'Last 30 days'],
  ['90', 'Last 90 days'],
  ['365', 'Last 12 months'],
  ['730', 'Last 2 years'],
];

/** What is chosen stays on offer, even in a period that has none of it. */
const choices = (chosen: string, labels: string[] = []) =>
  [...new Set([...labels, chosen])]
    .filter(Boolean)
    .toSorted()
    .map((label): [string, string] => [label, label]);

export function FunnelTab() {
  const list = useList();
  const days = PERIODS.find(([value]) => value === list.get('days'))?.[0] ?? '30';
  const [source, campaign] = [list.get('source'), list.get('campaign')];
  const query = useFunnel(Number(days), source, campaign);

  return (
    <section className="stack funnel" aria-busy={query.isPlaceholderData}>
      <h2>Funnel</h2>
      <p className="small">
        {`Daily totals, in ${site.timeZone.replaceAll('_', ' ')} time. A visit is counted as it ends. Admins and visitors who send Global Privacy Control are left out.`}
      </p>
      <div className="list-filters">
        <SelectField
          name="days"
          label="Period"
          required={false}
          value={days}
          options={PERIODS}
          onChange={(event) => list.set('days', event.target.value)}
        />
        <Filter
          list={list}
          name="source"
          label="Source"
          options={choices(source, query.data?.sources)}
        />
        <Filter
          list={list}
          name="campaign"
          label="Campaign"
          options={choices(campaign, query.data?.campaigns)}
        />
      </div>
      {query.isError && <LoadFailure what="the funnel" query={query} />}
      {query.isPending && <p role="status">Loading...</p>}
      {query.isSuccess && <Totals funnel={query.data} />}
    </section>
  );
}

function Totals({ funnel }: { funnel: Funnel }) {
  const { total, days } = funnel;
  if (days.length === 0) {
    return (
      <div className="funnel-empty" role="status">
        <h3>Nothing was counted in this period</h3>
        <p className="small">
          To tell your links apart, end each with its source and campaign, such as{' '}
          <code>?utm_source=newsletter&amp;utm_campaign=spring</code>
        </p>
      </div>
    );
  }

  return (
    <>
      <FunnelChart counts={total} />
      <SourceTable funnel={funnel} />
      <CountsTable
        title="By day"
        fileName="funnel-by-day"
        rows={days.map((row) => ({ ...row, id: row.day }))}
        subject={{
          label: 'Day',
          cell: (row) => <strong>{formatDate(new Date(row.day), 'UTC')}</strong>,
        }}
        csvSubject={{ Day: (row) => row.day }}
      />
    </>
  );
}
