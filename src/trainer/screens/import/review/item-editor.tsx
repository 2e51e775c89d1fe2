import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { neighboursOf } from '../../../../menu-reader/review/arrange.ts';
import type { Correction } from '../../../../menu-reader/review/corrections.ts';
import type { ItemRow } from '../../../../menu-reader/review/row.ts';
import { split, wordsOfItem } from '../../../../menu-reader/review/split.ts';
import { ClaimFields } from './claim-fields.tsx';
import { ItemFields } from './item-fields.tsx';
import { MarkFields } from './mark-fields.tsx';
import { RowForm } from './row-form.tsx';
import { useReview } from './use-review.ts';

/** Nobody looks further than this for where a second item begins. */
const MOST_WORDS = 120;

export function ItemEditor({ row }: { row: ItemRow }) {
  const { key, item } = row;
  const { rows, correct, choose, unsaved } = useReview();
  const [isSplitting, setIsSplitting] = useState(false);
  const { above, below } = neighboursOf(rows, row);
  const words = wordsOfItem(item).slice(0, MOST_WORDS);

  function make(correction: Correction) {
    correct(correction);
    choose({ key: correction.key });
  }

  const action = (label: string, correction: Correction, other?: ItemRow) => (
    <button type="button" className="button secondary compact" onClick={() => make(correction)}>
      {label}
      {other && <span className="small">{other.item.name}</span>}
    </button>
  );

  const actions = (
    <>
      {above &&
        action(t`Merge with the item above`, { does: 'merge', key, other: above.key }, above)}
      {below &&
        action(t`Merge with the item below`, { does: 'merge', key, other: below.key }, below)}
      {words.length > 1 && (
        <button
          type="button"
          className="button secondary compact"
          aria-expanded={isSplitting}
          onClick={() => setIsSplitting(!isSplitting)}
        >
          <Trans>Split in two</Trans>
        </button>
      )}
      {action(t`Make it a heading`, { does: 'heading', key, text: item.name })}
      {isSplitting && !unsaved && (
        <fieldset ref={reveal} className="split-words">
          <legend className="field-label">
            <Trans>Choose the first word of the second item</Trans>
          </legend>
          {words.map((word, at) => (
            <button
              key={at}
              type="button"
              disabled={!split(item, at)}
              onClick={() => make({ does: 'split', key, at, word })}
            >
              {word}
            </button>
          ))}
        </fieldset>
      )}
    </>
  );

  return (
    <RowForm actions={actions}>
      <ItemFields item={item} />
      <ClaimFields item={item} />
      <MarkFields item={item} startsOpen={row.needsCheck.includes('allergens')} />
    </RowForm>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
