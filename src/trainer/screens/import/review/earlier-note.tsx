import { Plural, Trans } from '@lingui/react/macro';
import { isItem } from '../../../../menu-reader/review/row.ts';
import { useReview } from './use-review.ts';

/** Says that the rows do not all stand as they were read. */
export function EarlierNote({ onForget }: { onForget: () => void }) {
  const count = useReview().rows.filter((row) => isItem(row) && row.earlier).length;
  if (count === 0) return null;
  return (
    <p className="remembered-names">
      <span>
        <Plural
          value={count}
          one="# row began unticked or renamed, as you left it last time."
          other="# rows began unticked or renamed, as you left them last time."
        />
      </span>
      <button type="button" className="text-button" onClick={onForget}>
        <Trans>Use the rows as we read them</Trans>
      </button>
    </p>
  );
}
