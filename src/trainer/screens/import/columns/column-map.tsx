import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo, useState } from 'react';
import { indexOfField } from '../../../../menu-reader/layout/column.ts';
import type { Table } from '../../../../menu-reader/layout/menu-file.ts';
import {
  correctedColumns,
  headingsOf,
  isInQuestion,
  shapeOf,
  withColumn,
  type ColumnCorrections,
} from '../../../../menu-reader/review/columns.ts';
import { listedUpTo } from '../../../words/format.ts';
import { ColumnSelect } from './column-select.tsx';

interface Props {
  table: Table;
  corrections?: ColumnCorrections;
  areRecalled?: boolean;
  /** Nothing can be read well until the manager has said what they hold. */
  needsMending: boolean;
  onChange: (corrections?: ColumnCorrections) => void;
}

export function ColumnMap({ table, corrections, areRecalled, needsMending, onChange }: Props) {
  const [startsOpen] = useState(needsMending && !areRecalled);
  const guesses = table.layout.columns;
  const columns = correctedColumns(guesses, corrections ?? {});
  const headings = headingsOf(table);
  const examples = useMemo(() => exampleRows(table), [table]);
  const nameIndex = indexOfField(columns, 'name');

  const entries = guesses
    .map((guessed, index) => ({
      index,
      guessed,
      column: columns[index] ?? guessed,
      heading: headings[index],
      example: examples[index],
    }))
    // A till's export has dozens of empty columns.
    .filter(({ example, guessed }) => example ?? guessed.holds !== 'nothing');
  const asked = entries.filter(({ guessed }) => isInQuestion(guessed));
  const others = entries.filter(({ guessed }) => !isInQuestion(guessed));
  const unreadHeadings = others.flatMap(({ column, heading }) =>
    column.holds === 'nothing' && heading ? heading : [],
  );
  const unread = listedUpTo(3, unreadHeadings);
  const columnCount = columns.length;
  const usedCount = columns.filter(({ holds }) => holds !== 'nothing').length;

  function selectFor({ example, ...entry }: (typeof entries)[number]) {
    const dish = isInQuestion(entry.guessed) && example?.[nameIndex];
    return (
      <ColumnSelect
        key={entry.index}
        {...entry}
        hint={dish ? t`Marked for ${dish}` : (example?.[entry.index] ?? t`Empty`)}
        onChoose={(chosen) => onChange(withColumn(corrections ?? {}, entry.index, chosen))}
      />
    );
  }

  return (
    <>
      {asked.length > 0 && (
        <section
          id="column-questions"
          className={`stack column-questions ${columns.some(isInQuestion) ? '' : 'answered'}`}
        >
          <h2>
            {asked.length > 1
              ? t`Which allergen is each column?`
              : t`Which allergen is this column?`}
          </h2>
          <p className="small">
            <Trans>
              There are marks under a heading that we cannot read. Choose its allergen, or “Not
              imported”.
            </Trans>
          </p>
          <div className="field-grid column-map">{asked.map(selectFor)}</div>
        </section>
      )}
      <details className="disclosure columns" open={startsOpen}>
        <summary>
          <Trans>
            Columns ({usedCount} of {columnCount} read)
          </Trans>
          {unread && <span className="small">{t`Not read: ${unread}`}</span>}
        </summary>
        <div className="field-grid column-map">{others.map(selectFor)}</div>
      </details>
      {corrections && shapeOf(table) && (
        <p className="small remembered-columns">
          <span role="status">
            {areRecalled
              ? t`The columns are set as you corrected them for a file with these headings.`
              : t`Your column corrections are remembered for the next file with these headings.`}
          </span>
          <button type="button" className="text-button" onClick={() => onChange(undefined)}>
            <Trans>Forget these columns</Trans>
          </button>
        </p>
      )}
    </>
  );
}

/** For each column, the first row that has something in it and is no heading. */
function exampleRows({ rows, layout }: Table): (string[] | undefined)[] {
  const body = rows
    .slice(layout.headerIndex + 1)
    .map(({ cells }) => cells)
    .filter((cells) => cells.filter(Boolean).length > 1);
  return layout.columns.map((_, index) => body.find((cells) => cells[index]));
}
