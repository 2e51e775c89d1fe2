import { allergenName, type Allergen } from '../../../domain/menu/allergens.ts';
import { counted, listed } from '../../../domain/wording.ts';
import { Checkbox } from '../../ui/manager/checkbox.tsx';

/** More would fill a phone's screen from the bar that this stands in. */
const MOST_NAMED = 4;

interface Props {
  lapsed: Allergen[];
  /** The words changed, and the saved item has promises that could outlast them. */
  canKeepPromises: boolean;
  isWordingOnly: boolean;
  onWordingOnly: (isWordingOnly: boolean) => void;
}

/** What saving would withdraw. It stands by the Save button, so that it is seen. */
export function Withdrawal({ lapsed, canKeepPromises, isWordingOnly, onWordingOnly }: Props) {
  if (lapsed.length === 0 && !isWordingOnly) return null;
  const names = lapsed.map(allergenName);
  const rest = names.length > MOST_NAMED ? names.splice(MOST_NAMED - 1) : [];

  return (
    <div className="notice withdrawal">
      {lapsed.length > 0 && (
        <p role="status">
          This change withdraws what was free or removable:{' '}
          {listed(rest.length > 0 ? [...names, counted(rest.length, 'other')] : names)}. Confirm
          again what still holds.
        </p>
      )}
      {canKeepPromises && (
        <Checkbox checked={isWordingOnly} onChange={onWordingOnly}>
          Only the wording changed, not what is in it
        </Checkbox>
      )}
    </div>
  );
}
