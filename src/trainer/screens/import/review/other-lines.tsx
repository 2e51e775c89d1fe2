import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo } from 'react';
import {
  itemFromCells,
  phraseOf,
  wordsIn,
} from '../../../../menu-reader/review/item-from-words.ts';
import type { Correction } from '../../../../menu-reader/review/corrections.ts';
import type { HeadingRow, SkippedRow } from '../../../../menu-reader/review/row.ts';
import { skippedLines, wasUsed } from '../../../../menu-reader/review/skipped-lines.ts';
import { formatNumber } from '../../../words/format.ts';
import { explainRemark } from '../../../words/manager/file-remarks.ts';
import { Pager, usePagesOf } from './pager.tsx';
import { placeName } from './place-name.ts';
import { PreviewList } from '../preview-list.tsx';
import { useArrival } from './use-arrival.ts';
import { useReview } from './use-review.ts';

const LINES_A_PAGE = 50;

interface Props {
  onShow: (at: number[], key?: string) => void;
}

/** What the reader did not understand, that is about no one item. */
export function Warnings({ onShow }: Props) {
  const { warnings } = useReview();
  return (
    <PreviewList id="not-understood" title={t`Not understood`} all={warnings} open>
      {({ reason, ...line }) => (
        <Quote {...line} why={explainRemark(reason)} onShow={() => onShow(line.at)} />
      )}
    </PreviewList>
  );
}

/** Every line that became no item, and first those that were really left out. */
export function SkippedLines({ onShow }: Props) {
  const { rows, chosen } = useReview();
  const lines = useMemo(() => skippedLines(rows), [rows]);
  const chosenIndex = lines.findIndex(({ key, is }) => key === chosen.key && is === 'skipped');
  const { paging, shown } = usePagesOf(lines, LINES_A_PAGE, chosenIndex, chosen);
  const total = formatNumber(lines.length);
  const usedCount = lines.filter(wasUsed).length;
  const [leftOut, used] = [formatNumber(lines.length - usedCount), formatNumber(usedCount)];
  const number = formatNumber(paging.page + 1);
  const count = formatNumber(paging.count);
  if (lines.length === 0) return null;

  return (
    <details className="disclosure skipped-lines">
      <summary>
        <span>
          {t`Lines skipped (${total})`}
          {usedCount > 0 && (
            <span className="small">
              <Trans>
                <strong>{leftOut} left out</strong>, {used} used as headings or legends
              </Trans>
            </span>
          )}
        </span>
      </summary>
      <div className="stack">
        {[...Map.groupBy(shown, wasUsed)].map(([areUsed, group]) => (
          <div key={String(areUsed)}>
            {areUsed && <p className="field-label">{t`Used as headings or legends`}</p>}
            <ul className="plain-list rows">
              {group.map((row) => (
                <SkippedLine key={row.key} row={row} onShow={onShow} />
              ))}
            </ul>
          </div>
        ))}
        <Pager {...paging} label={t`Skipped lines`}>{t`Part ${number} of ${count}`}</Pager>
      </div>
    </details>
  );
}

function SkippedLine({ row, onShow }: Props & { row: SkippedRow | HeadingRow }) {
  const { key, at, text } = row;
  const { columns, correct, choose } = useReview();
  const isSkipped = row.is === 'skipped';
  // A heading is gone to where it stands among the items.
  const { entry, isChosen } = useArrival<HTMLLIElement>(isSkipped ? key : '');
  const item = itemFromCells(isSkipped ? row.cells : [text], columns);

  const action = (label: string, correction: Correction) => (
    <button
      type="button"
      className="button secondary compact"
      aria-label={t`${label}: ${text}`}
      onClick={() => choose({ key, isOpen: correction.does === 'item' }) && correct(correction)}
    >
      {label}
    </button>
  );

  return (
    <li ref={entry} className={isChosen ? 'chosen' : undefined}>
      <Quote
        at={at}
        text={text}
        line={isSkipped ? row.line : 0}
        why={explainRemark(isSkipped ? row.reason : { code: 'section_heading' })}
        onShow={() => onShow(at, isSkipped ? key : undefined)}
      />
      {item.name && (
        <div className="row-actions">
          {action(t`Make it an item`, { does: 'item', key, item })}
          {isSkipped &&
            action(t`Make it a heading`, {
              does: 'heading',
              key,
              text: phraseOf(wordsIn(text)),
            })}
        </div>
      )}
    </li>
  );
}

function Quote(props: {
  at: number[];
  line: number;
  text: string;
  why: string;
  onShow: () => void;
}) {
  const { at, line, text, why, onShow } = props;
  const source = useReview().original[at[0] ?? -1];
  const place = placeName(source ?? { line });
  return (
    <div className="quote">
      <p className="row-text">
        {text && <span>{source || line > 0 ? t`${place}: “${text}”` : t`“${text}”`}</span>}
        <span className="small">{why}</span>
      </p>
      {source && (
        <button type="button" className="text-button" onClick={onShow}>
          <Trans>
            Show<span className="visually-hidden"> in the original: {text}</span>
          </Trans>
        </button>
      )}
    </div>
  );
}
