import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';

import { asSeen } from '../../../../menu-reader/review/corrections.ts';
import { isToCheck, type ItemRow } from '../../../../menu-reader/review/row.ts';
import { asItem } from '../../../../menu-reader/review/typed-item.ts';
import { allergenSummary } from '../../../words/allergens.ts';
import { priceLine } from '../../../words/items.ts';
import { kindLabel } from '../../../words/manager/details.ts';
import { ItemEditor } from './item-editor.tsx';
import { ItemNotes } from '../item-line.tsx';
import { useArrival } from './use-arrival.ts';
import { useReview } from './use-review.ts';
import { whatToCheck } from './what-to-check.ts';

/** One item as it was read, set as a menu would set it. Choosing it opens its fields. */
export function ItemEntry({ row, excerpt }: { row: ItemRow; excerpt: ReactNode }) {
  const { key, isUnticked, isListedFirst, earlier } = row;
  const { kind, choose, correct, unsaved } = useReview();
  const { entry, isChosen, isOpen } = useArrival<HTMLLIElement>(key);
  const item = asItem(row.item, kind);
  const { name } = item;
  const readName = earlier?.name === name && earlier.readName;
  const isDoubtful = isToCheck(row);
  const about = [
    isListedFirst && item.section,
    item.kind !== 'dish' && kindLabel(item.kind),
    item.producer,
    item.grapes,
    item.region,
    item.vintage,
    item.description || item.ingredients,
    item.descriptionEs,
  ];

  function accept() {
    correct({ does: 'accept', key, seen: asSeen(row) });
    // The button that was pressed is about to go.
    if (unsaved) entry.current?.querySelector('button')?.focus();
    else choose({ key });
  }

  return (
    <li
      ref={entry}
      className={`review-entry ${isChosen ? 'chosen' : ''} ${isUnticked ? 'unticked' : ''}`}
    >
      <div className="entry-head">
        <label className="checkbox">
          <input
            type="checkbox"
            aria-label={t`Include ${name}`}
            checked={!isUnticked}
            onChange={({ target }) => correct({ does: 'tick', key, isTicked: target.checked })}
          />
        </label>
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => choose({ key, isOpen: !isOpen })}
        >
          <span className="review-name">{name}</span>
          <span className="review-price">{priceLine(item)}</span>
          <span className="small review-about">{about.filter(Boolean).join(' · ')}</span>
          <span className="row-note">{allergenSummary(item.allergens)}</span>
          <ItemNotes item={item} components={new Map()} />
          {readName && (
            <span className="small">{t`Read as “${readName}”, and renamed as last time.`}</span>
          )}
          {isUnticked ? (
            <span className="badge">
              {earlier?.isUnticked ? t`Left out, as last time` : t`Left out`}
            </span>
          ) : (
            isListedFirst && !isDoubtful && <span className="badge gain">{t`Checked`}</span>
          )}
        </button>
      </div>
      {(isOpen || isDoubtful) && (
        <div className="stack entry-editor">
          {excerpt}
          {isDoubtful && (
            <div className="what-to-check">
              <ul className="plain-list">
                {whatToCheck(row).map((sentence) => (
                  <li key={sentence}>{sentence}</li>
                ))}
              </ul>
              {unsaved !== row && (
                <button
                  type="button"
                  className="button secondary compact"
                  aria-label={t`Looks right: ${name}`}
                  onClick={accept}
                >
                  <Trans>Looks right</Trans>
                </button>
              )}
            </div>
          )}
          {isOpen && <ItemEditor row={row} />}
        </div>
      )}
    </li>
  );
}
