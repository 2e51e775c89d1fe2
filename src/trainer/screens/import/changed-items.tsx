import type { Plan } from '../../../menu-reader/plan/plan.ts';
import { counted } from '../../../domain/wording.ts';
import { ChangeList } from '../../ui/manager/change-list.tsx';
import { Checkbox, withTicks } from '../../ui/manager/checkbox.tsx';
import { PreviewList } from './preview-list.tsx';

interface Props {
  changed: Plan['changed'];
  wordingOnly: ReadonlySet<string>;
  onWordingOnly: (rewordings: ReadonlySet<string>) => void;
}

export function ChangedItems({ changed, wordingOnly, onWordingOnly }: Props) {
  const rewordings = changed.flatMap(({ rewording }) => rewording ?? []);
  const tickFor = (keys: string[]) => ({
    checked: keys.every((key) => wordingOnly.has(key)),
    onChange: (checked: boolean) => onWordingOnly(withTicks(wordingOnly, keys, checked)),
  });

  return (
    <PreviewList
      title="Changed"
      // Those that lose a promise come first, where they are seen.
      all={changed.toSorted((a, b) => Number(!a.rewording) - Number(!b.rewording))}
      open
      above={
        rewordings.length > 0 && (
          <div className="notice withdrawal">
            <p>
              New words withdraw what was free or removable in {counted(rewordings.length, 'item')}.
              Tick those in which nothing else changed.
            </p>
            {rewordings.length > 1 && (
              <Checkbox {...tickFor(rewordings)}>Only the wording changed, in all of them</Checkbox>
            )}
          </div>
        )
      }
    >
      {({ item, changes, rewording }) => (
        <div className="row-text">
          <span className="entry-name">{item.name}</span>
          <span className="small">{item.section}</span>
          <ChangeList changes={changes} />
          {rewording && (
            <Checkbox {...tickFor([rewording])}>
              Only the wording changed<span className="visually-hidden">: {item.name}</span>
            </Checkbox>
          )}
        </div>
      )}
    </PreviewList>
  );
}
