import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { arranged } from '../../../../menu-reader/review/arrange.ts';
import type { Correction } from '../../../../menu-reader/review/corrections.ts';
import { isItem, isToCheck } from '../../../../menu-reader/review/row.ts';
import { useReview } from './use-review.ts';

const UNDOING: Record<Correction['does'], () => string> = {
  edit: () => t`Undo the edit`,
  accept: () => t`Undo the check`,
  'accept-rest': () => t`Undo the checks`,
  tick: () => t`Undo the tick`,
  split: () => t`Undo the split`,
  merge: () => t`Undo the merge`,
  heading: () => t`Undo the heading`,
  item: () => t`Undo the new item`,
};

/** In the bar: how many items are left to check, which leads to the next, and undo. */
export function ReviewTools() {
  const { rows, chosen, choose, lastCorrection, undo } = useReview();
  const left = rows.filter(isToCheck).length;

  function goToNext() {
    const listed = arranged(rows).map(({ row }) => row);
    const onward = listed.slice(listed.findIndex(({ key }) => key === chosen.key) + 1);
    choose({ key: (onward.find(isToCheck) ?? listed.find(isToCheck))?.key, isOpen: true });
  }

  return (
    <div className="review-tools">
      <span role="status">
        {left > 0 && (
          <button type="button" className="text-button to-check" onClick={goToNext}>
            <Plural value={left} one="# item still to check" other="# items still to check" />
          </button>
        )}
      </span>
      {lastCorrection && (
        <button type="button" className="text-button" onClick={undo}>
          {UNDOING[lastCorrection.does]()}
        </button>
      )}
    </div>
  );
}

/** Why nothing can be imported just now. */
export function ReviewHold({ questions }: { questions: number }) {
  const { unsaved, choose } = useReview();
  if (questions > 0) {
    return (
      <Plural
        value={questions}
        one={
          <Trans>
            First <a href="#column-questions">say what # column holds</a>.
          </Trans>
        }
        other={
          <Trans>
            First <a href="#column-questions">say what # columns hold</a>.
          </Trans>
        }
      />
    );
  }
  if (!unsaved) return null;
  const name = isItem(unsaved) ? unsaved.item.name : unsaved.text;
  return (
    <button
      type="button"
      className="text-button"
      onClick={() => choose({ key: unsaved.key })}
    >{t`First save “${name}”`}</button>
  );
}
