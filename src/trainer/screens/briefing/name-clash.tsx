import { t } from '@lingui/core/macro';
import { nameKey } from '../../../domain/menu/fold.ts';
import { servedToday } from '../../../domain/tonight/served-today.ts';
import { useRestaurant } from '../../sync/restaurant.ts';

/** A special of a dish's name is a second dish, which a manager may not expect. */
export function NameClash({ id, typed }: { id: string; typed: string }) {
  const { workspace, restaurant, today } = useRestaurant();
  const key = nameKey(typed);
  const other = servedToday(workspace, restaurant.id, today).find(
    (one) => one.id !== id && nameKey(one.name) === key,
  );
  if (!other) return null;
  const { name } = other;
  return (
    <p role="status" className="notice editor-note">
      {other.isSpecial
        ? t`${name} is one of tonight’s specials already.`
        : t`${name} is on the menu already. Staff will see both, each with its own allergens, and this one marked as a special.`}
    </p>
  );
}
