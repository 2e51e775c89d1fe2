import { t } from '@lingui/core/macro';
import type { AllergenState, Change, DietState } from '../../../domain/menu/changes.ts';
import type { Diet } from '../../../domain/menu/diets.ts';
import type { NamedPart } from '../../../domain/menu/named-parts.ts';
import { allergenLabel, statusLabel } from '../allergens.ts';
import { avoidanceLabel, statusLabelFor } from '../diets.ts';
import { enumerated, formatDayWithYear } from '../format.ts';
import { detailLabel } from './details.ts';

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
  if ('diet' in change)
    return worded(avoidanceLabel(change.diet), change, (state) => dietWords(change.diet, state));
  switch (change.field) {
    case 'parts':
      return worded(t`Components`, change, (parts) => partsLine(parts) || t`none`);
    case 'isPriority':
      return worded(t`Priority`, change, (isSet) => (isSet ? t`yes` : t`no`));
    case 'showsSpanish':
      return worded(detailLabel('descriptionEs'), change, (isShown) =>
        isShown ? t`shown to staff` : t`hidden until you check it`,
      );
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

/** "Aioli (can be left off), Fryer". */
export function partsLine(parts: NamedPart[]): string {
  return enumerated(
    parts.map((part) => {
      const name = part.name || t`a deleted component`;
      return part.isOptional ? t`${name} (can be left off)` : name;
    }),
  );
}

const dietWords = (diet: Diet, state: DietState) =>
  state === 'claimed' ? t`Ask the kitchen, until you confirm it` : statusLabelFor(diet, state);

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
