import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';
import { DataTable, type Column } from '../../../ui/data-table.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import type { List } from './use-list.ts';

interface Props<Row> {
  /** What the rows are, as in "No assessments found". */
  things: string;
  list: List;
  query: UseQueryResult<Row[]>;
  /** May arrive after the rows, or never. */
  total: number | undefined;
  columns: Column<Row>[];
}

export function PagedTable<Row extends { id: string }>({
  things,
  list,
  query,
  total,
  columns,
}: Props<Row>) {
  const top = useRef<HTMLDivElement>(null);
  const rows = query.data ?? [];
  const { page, size } = list;
  const lastPage = total === undefined ? undefined : Math.max(1, Math.ceil(total / size));
  const hasNext = lastPage === undefined ? rows.length === size : page < lastPage;

  // A page can be left with no rows by a deletion or an old link.
  const isPastTheEnd = page > 1 && query.isSuccess && !query.isPlaceholderData && rows.length === 0;
  const goBack = useEffectEvent(() =>
    list.set('page', lastPage && lastPage < page ? String(lastPage) : '', { replace: true }),
  );
  useEffect(() => {
    if (isPastTheEnd) goBack();
  }, [isPastTheEnd]);

  function message() {
    if (query.isError) return <LoadFailure what={`the ${things}`} query={query} />;
    if (query.isPending || isPastTheEnd) return 'Loading...';
    return rows.length === 0 ? `No ${things} found` : undefined;
  }

  function turnTo(next: number) {
    list.set('page', String(next));
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top} className="stack">
      <DataTable
        caption={things}
        columns={columns}
        rows={rows}
        message={message()}
        busy={query.isPlaceholderData}
      />
      <div className="cluster spread">
        <p role="status" className="small">
          {`Page ${page}`}
          {total !== undefined && ` of ${lastPage}, ${total.toLocaleString('en-US')} in all`}
        </p>
        <div className="cluster">
          <button
            type="button"
            className="button secondary compact"
            disabled={page === 1}
            onClick={() => turnTo(page - 1)}
          >
            Prev
          </button>
          <button
            type="button"
            className="button secondary compact"
            disabled={!hasNext}
            onClick={() => turnTo(page + 1)}
          >
            Next
          </button>
        </div>
      </div>
    </div>
  );
}
