import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { correctedColumns, type ColumnCorrections } from '../../../menu-reader/review/columns.ts';
import { explainFileRefusal } from '../../words/manager/file-refusals.ts';
import { ColumnMap } from './columns/column-map.tsx';
import type { Draft } from './draft.ts';
import type { KeptDraft } from './kept-draft.ts';
import { ReadFailure } from './read-failure.tsx';
import { rememberColumns } from './columns/remembered-columns.ts';
import { Review } from './review/review.tsx';
import { sourceName } from './source-name.ts';
import { useRead } from './use-read.ts';

export function ImportPreview({ draft, kept }: { draft: Draft; kept: KeptDraft }) {
  const { source, work } = draft;
  const { data: read, error, isPlaceholderData, refetch } = useRead(source, work.columns);
  const fileName = sourceName(source);
  const table = read?.table;

  function correctColumns(columns?: ColumnCorrections) {
    kept.revise({ columns, areColumnsRecalled: columns && work.areColumnsRecalled });
    if (table) void rememberColumns(kept.owner, table, columns);
  }

  if (error) {
    return (
      <>
        <ReadFailure error={error} />
        <div className="cluster">
          <button type="button" className="button" onClick={() => void refetch()}>
            <Trans>Try again</Trans>
          </button>
          {work.columns && (
            <button
              type="button"
              className="button secondary"
              onClick={() => kept.revise({ columns: undefined })}
            >
              <Trans>Use the columns as we guessed them</Trans>
            </button>
          )}
        </div>
      </>
    );
  }
  if (!read) return <p role="status">{t`Reading…`}</p>;

  return (
    <>
      <p className="small source-note">
        {source.fileNames.length === 0 ? (
          <Trans>The pasted text has been read. Nothing is saved until you confirm.</Trans>
        ) : source.fileNames.length === 1 ? (
          <Trans>{fileName} has been read. Nothing is saved until you confirm.</Trans>
        ) : (
          <Trans>{fileName} have been read. Nothing is saved until you confirm.</Trans>
        )}
      </p>
      {draft.isUnkept && (
        <p role="status" className="notice">
          <Trans>
            This device could not store the review. A reload would lose your corrections.
          </Trans>
        </p>
      )}
      {'refusal' in read && (
        <p role="alert" className="notice error">
          {explainFileRefusal(read.refusal)}
        </p>
      )}
      {table && (
        <ColumnMap
          table={table}
          corrections={work.columns}
          areRecalled={work.areColumnsRecalled}
          needsMending={'refusal' in read || table.layout.score === 0}
          onChange={correctColumns}
        />
      )}
      {'reading' in read && (
        <Review
          read={read}
          columns={table && correctedColumns(table.layout.columns, work.columns ?? {})}
          isRereading={isPlaceholderData}
          draft={draft}
          kept={kept}
        />
      )}
    </>
  );
}
