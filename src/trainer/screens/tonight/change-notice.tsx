import { t } from '@lingui/core/macro';
import type { Tonight } from '../../../domain/tonight/tonight.ts';
import { whatChanged } from '../../../domain/tonight/what-changed.ts';
import { listedUpTo } from '../../words/format.ts';

const MOST_NAMED = 3;

interface Props {
  before: Tonight;
  after: Tonight;
  onRead: () => void;
}

export function ChangeNotice({ before, after, onRead }: Props) {
  const changed = whatChanged(before, after);
  const tell = (items: string[], sentence: (names: string) => string) =>
    items.length > 0 && sentence(listedUpTo(MOST_NAMED, items));
  const news = [
    tell(changed.soldOut, (names) => t`Sold out: ${names}.`),
    tell(changed.edited, (names) => t`Read again: ${names}.`),
    tell(changed.added, (names) => t`New: ${names}.`),
    tell(changed.ended, (names) => t`Taken off: ${names}.`),
    tell(changed.backOn, (names) => t`Back on: ${names}.`),
    tell(changed.runningLow, (names) => t`Running low: ${names}.`),
    tell(changed.pushed, (names) => t`To push: ${names}.`),
    changed.hasNewNote && t`The note is new.`,
  ];
  return (
    <div className="active-filter">
      <p>
        <strong>{t`The briefing has changed.`}</strong> {news.filter(Boolean).join(' ')}
      </p>
      <button type="button" className="button secondary compact" onClick={onRead}>
        {t({ message: 'Got it', context: 'I have read the change' })}
      </button>
    </div>
  );
}
