import { Plural, Trans } from '@lingui/react/macro';
import type { Change } from '../../../domain/menu/changes.ts';
import { liftStillUnknown } from '../../../menu-reader/plan/still-unknown.ts';
import { ChangeList } from '../../ui/manager/change-list.tsx';
import { Checkbox, withTicks } from '../../ui/manager/checkbox.tsx';
import { PreviewList } from './preview-list.tsx';
import { StillUnknownNote } from './still-unknown-note.tsx';

export interface WordingProps {
  wordingOnly: ReadonlySet<string>;
  onWordingOnly: (rewordings: ReadonlySet<string>) => void;
}

interface Props extends WordingProps {
  title: string;
  changed: { name: string; note: string; changes: Change[]; rewording?: string }[];
}

/** One "con cacahuate" must not be lost among translations. A reworded row stays put when ticked. */
const changesMarks = ({ changes, rewording }: Props['changed'][number]) =>
  !rewording && changes.some((change) => !('field' in change));

export function ChangedItems({ title, changed, wordingOnly, onWordingOnly }: Props) {
  const { items, stillUnknown } = liftStillUnknown(changed);
  const rewordings = changed.flatMap(({ rewording }) => rewording ?? []);
  const rewordedCount = rewordings.length;
  const tickFor = (keys: string[]) => ({
    checked: keys.every((key) => wordingOnly.has(key)),
    onChange: (checked: boolean) => onWordingOnly(withTicks(wordingOnly, keys, checked)),
  });

  return (
    <PreviewList
      title={title}
      // Those that lose a promise come first, where they are seen.
      all={items.toSorted(
        (a, b) =>
          Number(!a.rewording) - Number(!b.rewording) ||
          Number(!changesMarks(a)) - Number(!changesMarks(b)) ||
          Number(a.changes.length === 0) - Number(b.changes.length === 0),
      )}
      open
      above={
        <>
          {rewordedCount > 0 && (
            <div className="notice editor-note">
              <p>
                <Plural
                  value={rewordedCount}
                  one="New words withdraw what was free or removable in # item. Tick those in which nothing else changed."
                  other="New words withdraw what was free or removable in # items. Tick those in which nothing else changed."
                />
              </p>
              {rewordedCount > 1 && (
                <Checkbox {...tickFor(rewordings)}>
                  <Trans>Only the wording changed, in all of them</Trans>
                </Checkbox>
              )}
            </div>
          )}
          <StillUnknownNote lines={stillUnknown} />
        </>
      }
    >
      {({ name, note, changes, rewording }) => (
        <div className="row-text">
          <span className="entry-name">{name}</span>
          <span className="small">{note}</span>
          {changes.length > 0 ? (
            <ChangeList changes={changes} />
          ) : (
            <span className="small">
              <Trans>Only what is said above.</Trans>
            </span>
          )}
          {rewording && (
            <Checkbox {...tickFor([rewording])}>
              <Trans>
                Only the wording changed<span className="visually-hidden">: {name}</span>
              </Trans>
            </Checkbox>
          )}
        </div>
      )}
    </PreviewList>
  );
}
