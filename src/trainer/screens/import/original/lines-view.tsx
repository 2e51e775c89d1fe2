import { t } from '@lingui/core/macro';
import { use } from 'react';
import { formatNumber } from '../../../words/format.ts';
import { LineKey } from './line-key.tsx';
import { useChosenInView, type ViewProps } from './original-view.ts';
import { Pager, usePagesOf } from '../review/pager.tsx';
import { PrintContext } from './print.ts';
import { useReview } from '../review/use-review.ts';

const LINES_A_PAGE = 150;
const MOST_CELLS = 60;

/** For a file with no pages: its lines, or a table's rows. */
export function LinesView({ at, choice, lookOf, onLine }: ViewProps) {
  const { original, columns: held } = useReview();
  const [headingsAt] = use(PrintContext).headingsAt;
  const { paging, start, shown } = usePagesOf(original, LINES_A_PAGE, at[0] ?? -1, choice);
  const frame = useChosenInView(choice, paging.page);
  const first = formatNumber(start + 1);
  const last = formatNumber(start + shown.length);
  const count = formatNumber(original.length);
  const header = original[headingsAt ?? -1];
  const body = shown.filter((line) => line !== header);
  // A till's export has dozens of empty columns.
  const filled = new Set(
    body.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : []))),
  );
  // Those that were read come first, where they are in view.
  const isUnread = (column: number) => Number(held?.[column]?.holds === 'nothing');
  const columns = [...filled]
    .sort((a, b) => isUnread(a) - isUnread(b) || a - b)
    .slice(0, MOST_CELLS);

  return (
    <>
      <div className="original-tools">
        <Pager {...paging} label={t`Lines of the file`}>{t`${first}–${last} of ${count}`}</Pager>
      </div>
      <div
        ref={frame}
        className="original-frame"
        tabIndex={0}
        role="group"
        aria-label={t`The file’s lines`}
      >
        <table className={`original-lines ${columns.length > 1 ? 'cells' : ''}`}>
          {header && (
            <thead>
              <tr>
                <td />
                {columns.map((column) =>
                  header.cells[column] ? (
                    <th key={column} scope="col">
                      {header.cells[column]}
                    </th>
                  ) : (
                    <td key={column} />
                  ),
                )}
              </tr>
            </thead>
          )}
          <tbody>
            {shown.map(({ line, cells, sheet }, offset) => {
              const index = start + offset;
              const isNewSheet = index > 0 && sheet !== original[index - 1]?.sheet;
              return (
                index !== headingsAt && (
                  <tr key={index} className={lookOf(index)} onClick={() => onLine(index)}>
                    <th scope="row">{isNewSheet ? `${sheet} ${line}` : line}</th>
                    {columns.map((column) => (
                      <td key={column}>{cells[column]}</td>
                    ))}
                  </tr>
                )
              );
            })}
          </tbody>
        </table>
      </div>
      <LineKey />
    </>
  );
}
