import { t } from '@lingui/core/macro';
import { useMemo, useRef, type ReactNode } from 'react';
import { arranged, withoutEmptyHeadings } from '../../../../menu-reader/review/arrange.ts';
import { isItem, type Row } from '../../../../menu-reader/review/row.ts';
import { formatNumber } from '../../../words/format.ts';
import { DoubtfulHeader } from './doubtful-header.tsx';
import { HeadingEntry } from './heading-entry.tsx';
import { ItemEntry } from './item-entry.tsx';
import { Pager, usePagesOf } from './pager.tsx';
import { useReview } from './use-review.ts';

const ROWS_A_PAGE = 150;

export function ReviewList({ excerptOf }: { excerptOf: (row: Row) => ReactNode }) {
  const { rows, chosen } = useReview();
  const top = useRef<HTMLDivElement>(null);
  const listed = useMemo(
    () => withoutEmptyHeadings(arranged(rows), chosen.key),
    [rows, chosen.key],
  );
  const chosenIndex = listed.findIndex(({ row }) => row.key === chosen.key);
  const { paging, shown } = usePagesOf(listed, ROWS_A_PAGE, chosenIndex, chosen);
  const number = formatNumber(paging.page + 1);
  const count = formatNumber(paging.count);
  const groups = [...Map.groupBy(shown, ({ group }) => group)];

  function turnTo(page: number) {
    paging.turnTo(page);
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top} className="stack review-list">
      {groups.map(([{ key, section }, members]) => {
        const items = members.map(({ row }) => row).filter(isItem);
        const [heading] = members.flatMap(({ row }) => (isItem(row) ? [] : row));
        return (
          <section key={key} className={section === undefined ? 'doubtful-items' : undefined}>
            {section === undefined ? (
              <DoubtfulHeader />
            ) : heading ? (
              <HeadingEntry row={heading} excerpt={excerptOf(heading)} />
            ) : (
              <h2 className="review-heading">{section || t`No section`}</h2>
            )}
            {items.length > 0 && (
              <ul className="plain-list">
                {items.map((row) => (
                  <ItemEntry key={row.key} row={row} excerpt={excerptOf(row)} />
                ))}
              </ul>
            )}
          </section>
        );
      })}
      <Pager {...paging} turnTo={turnTo} label={t`Items`}>{t`Part ${number} of ${count}`}</Pager>
    </div>
  );
}
