import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo, useState } from 'react';
import type { Column } from '../../../menu-reader/layout/column.ts';
import type { Reading } from '../../../menu-reader/reading.ts';
import { MenuFileError } from '../../../menu-reader/refusal.ts';
import type { Remark, SkipReason, WarningReason } from '../../../menu-reader/remark.ts';
import { explainFileRefusal } from '../../words/manager/file-refusals.ts';
import { explainRemark } from '../../words/manager/file-remarks.ts';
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

const inWords = (remark: Remark<SkipReason | WarningReason>) => ({
  ...remark,
  reason: explainRemark(remark.reason),
});

export function ImportPreview({
  source,
  onImported,
}: {
  source: Source;
  onImported: (imported: Imported) => void;
}) {
  const [columns, setColumns] = useState<Column[]>();
  const reading = useMemo(() => attempt(source, columns), [source, columns]);
  const { fileName } = source;
  const failed = reading instanceof MenuFileError;

  return (
    <>
      <p className="small">
        {fileName === undefined ? (
          <Trans>The pasted text has been read. Nothing is saved until you confirm.</Trans>
        ) : (
          <Trans>{fileName} has been read. Nothing is saved until you confirm.</Trans>
        )}
      </p>
      {failed && (
        <p role="alert" className="notice error">
          {explainFileRefusal(reading.refusal)}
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
          <Remarks title={t`Not understood`} remarks={reading.warnings.map(inWords)} open />
          <Remarks title={t`Lines skipped`} remarks={reading.skipped.map(inWords)} />
          <ImportPlan reading={reading} onImported={onImported} />
        </>
      )}
    </>
  );
}
