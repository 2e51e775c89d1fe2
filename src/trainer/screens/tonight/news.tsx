import { t } from '@lingui/core/macro';
import { withNote } from '../../../domain/menu/namesakes.ts';
import { outlineOf, type Outline } from '../../../domain/tonight/outline.ts';
import type { Served } from '../../../domain/tonight/served-today.ts';
import type { Tonight } from '../../../domain/tonight/tonight.ts';
import { whatChanged } from '../../../domain/tonight/what-changed.ts';
import { lastRead } from '../../sync/last-read.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { listedUpTo } from '../../words/format.ts';
import { namesAmong } from '../../words/namesakes.ts';
import { specialNote } from '../../words/special.ts';

const MOST_NAMED = 3;

export interface NewsProps {
  readRevision?: string;
  /** What a first briefing is compared with, when it comes while the screen is open. */
  opened: Tonight;
  tonight: Tonight;
}

export function News({ readRevision, opened, tonight }: NewsProps) {
  const { restaurant } = useRestaurant();
  const before = readRevision ? lastRead(restaurant.id, readRevision) : outlineOf(opened);
  return (before && newsOf(before, tonight)) || t`Read it all again.`;
}

function newsOf(before: Outline, after: Tonight): string {
  const changed = whatChanged(before, after);
  const say = (names: string[], sentence: (names: string) => string) =>
    names.length > 0 && sentence(listedUpTo(MOST_NAMED, names));
  const tell = (items: Served[], sentence: (names: string) => string) =>
    items.length > 0 && say(namesAmong(after.served, items), sentence);
  const ended = changed.ended.map((name) => withNote(name, specialNote()));
  return [
    tell(changed.soldOut, (names) => t`Sold out: ${names}.`),
    tell(changed.edited, (names) => t`Read again: ${names}.`),
    tell(changed.added, (names) => t`New: ${names}.`),
    say(ended, (names) => t`Taken off: ${names}.`),
    tell(changed.backOn, (names) => t`Back on: ${names}.`),
    tell(changed.runningLow, (names) => t`Running low: ${names}.`),
    tell(changed.restocked, (names) => t`No longer low: ${names}.`),
    tell(changed.pushed, (names) => t`To push: ${names}.`) ||
      tell(changed.unpushed, (names) => t`Stop pushing: ${names}.`),
    changed.hasNoteChanged && (after.note ? t`The note is new.` : t`The note is gone.`),
  ]
    .filter(Boolean)
    .join(' ');
}
