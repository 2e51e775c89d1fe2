import { useMemo, useState } from 'react';
import type { Column } from '../../../menu-reader/layout/columns.ts';
import { MenuFileError, type Reading } from '../../../menu-reader/reading.ts';
import { ColumnMap } from './column-map.tsx';
import { ImportPlan, type Imported } from './import-plan.tsx';
import { Remarks } from './preview-list.tsx';
import type { Source } from './source-picker.tsx';

function attempt(source: Source, columns?: Column[]): Reading | MenuFileError {
  try {
    return source.read(columns);
  } catch (error) {
    if (error instanceof MenuFileError) return error;
    throw error;
  }
}

export function ImportPreview({
  source,
  onImported,
}: {
  source: Source;
  onImported: (imported: Imported) => void;
}) {
  const [columns, setColumns] = useState<Column[]>();
  const reading = useMemo(() => attempt(source, columns), [source, columns]);
  const failed = reading instanceof MenuFileError;

  return (
    <>
      <p className="small">{source.name} has been read. Nothing is saved until you confirm.</p>
      {failed && (
        <p role="alert" className="notice error">
          {reading.message}
        </p>
      )}
      {source.table && (
        <ColumnMap
          table={source.table}
          columns={columns ?? source.table.layout.columns}
          onChange={setColumns}
        />
      )}
      {!failed && (
        <>
          <Remarks title="Not understood" remarks={reading.warnings} open />
          <Remarks title="Lines skipped" remarks={reading.skipped} />
          <ImportPlan reading={reading} onImported={onImported} />
        </>
      )}
    </>
  );
}
