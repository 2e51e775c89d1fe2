import { plural, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import type { Avoidance } from '../../../domain/menu/diets.ts';
import { avoidanceName } from '../../words/diets.ts';
import { listed } from '../../words/format.ts';
import { Checkbox } from './checkbox.tsx';

const MOST_NAMED = 4;

interface Props {
  lapsed: Avoidance[];
  /** The words changed, and the saved item has promises that could outlast them. */
  canKeepPromises: boolean;
  isWordingOnly: boolean;
  onWordingOnly: (isWordingOnly: boolean) => void;
}

/** What saving would withdraw. It stands under the words, where its coming moves no field. */
export function Withdrawal({ lapsed, canKeepPromises, isWordingOnly, onWordingOnly }: Props) {
  if (lapsed.length === 0 && !isWordingOnly) return null;
  const names = lapsed.map(avoidanceName);
  const unnamed = names.length > MOST_NAMED ? names.splice(MOST_NAMED - 1).length : 0;
  if (unnamed > 0) names.push(plural(unnamed, { one: '# other', other: '# others' }));
  const allergens = listed(names);

  return (
    <div id="withdrawal" className="notice editor-note">
      {lapsed.length > 0 && (
        <p>
          <Trans>
            This change withdraws what was free or removable: {allergens}. Confirm again what still
            holds.
          </Trans>
        </p>
      )}
      {canKeepPromises && (
        <Checkbox checked={isWordingOnly} onChange={onWordingOnly}>
          {t`Only the wording changed, not what is in it`}
        </Checkbox>
      )}
    </div>
  );
}

/** Stands by the Save button, so that it is not missed. */
export function WithdrawnCount({ lapsed }: Pick<Props, 'lapsed'>) {
  const count = lapsed.length;
  return (
    count > 0 && (
      <p role="status" className="small">
        <Trans>
          Saving withdraws{' '}
          <a href="#withdrawal">
            <Plural value={count} one="# confirmation" other="# confirmations" />
          </a>
          .
        </Trans>
      </p>
    )
  );
}
