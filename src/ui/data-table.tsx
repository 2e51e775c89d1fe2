import type { ReactNode } from 'react';
import './data-table.css';

export interface Column<Row> {
  label: string;
  cell: (row: Row) => ReactNode;
}

interface Props<Row> {
  caption: string;
  columns: Column<Row>[];
  rows: Row[];
  /** Shown in place of the rows: loading, empty, or a failure. */
  message?: ReactNode;
  busy?: boolean;
}

/** A table on a wide screen. On a phone each row stacks, with the first cell as its heading. */
export function DataTable<Row extends { id: string }>({
  caption,
  columns,
  rows,
  message,
  busy,
}: Props<Row>) {
  return (
    <table className="data-table" aria-busy={busy}>
      <caption className="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          {columns.map(({ label }) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {message ? (
          <tr>
            <td className="data-table-message" colSpan={columns.length}>
              {message}
            </td>
          </tr>
        ) : (
          rows.map((row) => (
            <tr key={row.id}>
              {columns.map(({ label, cell }) => (
                <td key={label} data-label={label}>
                  <div>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))
        )}
      </tbody>
    </table>
  );
}
