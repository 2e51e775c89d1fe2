import { t } from '@lingui/core/macro';
import type { AllergenState, Change } from '../../../domain/menu/changes.ts';
import { allergenLabel, statusLabel } from '../allergens.ts';
import { formatDayWithYear } from '../format.ts';
import { detailLabel } from '../items.ts';

/** What changed, what it was and what it became. */
export function changeWords(change: Change): { label: string; from: string; to: string } {
  const worded = <T>(
    label: string,
    { from, to }: { from: T; to: T },
    say: (side: T) => string,
  ) => ({
    label,
    from: say(from),
    to: say(to),
  });

  if ('allergen' in change) return worded(allergenLabel(change.allergen), change, stateWords);
  switch (change.field) {
    case 'isPriority':
      return worded(t`Priority`, change, (isSet) => (isSet ? t`yes` : t`no`));
    case 'servedAt':
      return worded(t`Served at`, change, orBlank);
    case 'startsOn':
    case 'endsOn':
      return worded(detailLabel(change.field), change, (day) =>
        orBlank(day && formatDayWithYear(day)),
      );
    case 'kind':
      return worded(detailLabel(change.field), change, kindName);
    default:
      return worded(detailLabel(change.field), change, orBlank);
  }
}

const orBlank = (text: string) => text || t`blank`;

export const kindName = (kind: string) =>
  ({ dish: t`dish`, wine: t`wine`, drink: t`drink` })[kind] ?? kind;

function stateWords(state: AllergenState): string {
  switch (state.code) {
    case 'unsure': {
      const { words } = state;
      return t`Ask the kitchen, as the file says “${words}”`;
    }
    case 'no_column':
      return t`Ask the kitchen (no column in the sheet)`;
    case 'in_doubt':
      return t`Ask the kitchen, as the file leaves it in doubt`;
    case 'claimed_free':
      return t`Ask the kitchen, until you confirm it free`;
    default:
      return statusLabel(state.code);
  }
}
