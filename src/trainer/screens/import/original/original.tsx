import { use, useMemo } from 'react';
import { isToCheck, type Row } from '../../../../menu-reader/review/row.ts';
import { LinesView } from './lines-view.tsx';
import { PageView } from './page-view.tsx';
import { PrintContext } from './print.ts';
import { useReview } from '../review/use-review.ts';

/** The file as it came. Choosing a line of it chooses what was made of that line. */
export function Original({ onChosen }: { onChosen?: () => void }) {
  const { rows, warnings, chosenAt = [], chosen, choose } = useReview();
  const { pages } = use(PrintContext);
  const rowAt = useMemo(() => rowsByLine(rows), [rows]);
  const warned = useMemo(() => new Set(warnings.flatMap(({ at }) => at)), [warnings]);

  function lookOf(index: number): string {
    const row = rowAt.get(index);
    if (chosenAt.includes(index)) return 'line chosen';
    if (warned.has(index) || (row && isToCheck(row))) return 'line doubtful';
    return row?.is === 'skipped' ? 'line skipped' : 'line';
  }

  function chooseLine(index: number) {
    const row = rowAt.get(index);
    if (!row) return;
    choose({ key: row.key, isOpen: true });
    onChosen?.();
  }

  const View = pages.length > 0 ? PageView : LinesView;
  return (
    <div className="original">
      <View at={chosenAt} choice={chosen} lookOf={lookOf} onLine={chooseLine} />
    </div>
  );
}

/** A line that an item shares with something else is the item's. */
function rowsByLine(rows: Row[]): Map<number, Row> {
  const byLine = new Map<number, Row>();
  for (const row of rows)
    for (const index of row.at) if (byLine.get(index)?.is !== 'item') byLine.set(index, row);
  return byLine;
}
