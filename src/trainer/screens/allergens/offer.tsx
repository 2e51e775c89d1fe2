import { t } from '@lingui/core/macro';
import type { Allergen } from '../../../domain/menu/allergens.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { allergenName, allergenSummary } from '../../words/allergens.ts';
import { enumerated } from '../../words/format.ts';

interface Props {
  item: Item;
  allergens: Allergen[];
  /** Those in doubt, each with why. */
  heldBack: [Allergen, string][];
}

const names = (some: Allergen[]) => enumerated(some.map(allergenName));

const stillInDoubt = (allergens: string) => t`Still in doubt: ${allergens}.`;

/** An item with every word that its confirmation will belong to. */
export function Offer({ item, allergens, heldBack }: Props) {
  const { ingredients, leaveOut, tableLine } = item;
  const offeredAllergens = names(allergens);
  return (
    <span className="row-text">
      <span className="entry-name">{item.name}</span>
      <span className="small">{[item.section, item.description].filter(Boolean).join(' · ')}</span>
      {item.kind !== 'wine' && !ingredients && (
        <span className="small">{t`No ingredients are listed.`}</span>
      )}
      {ingredients && <span className="small">{t`Ingredients: ${ingredients}`}</span>}
      {leaveOut && <span className="small">{t`Leave out: ${leaveOut}`}</span>}
      {tableLine && <span className="small">{t`At the table: ${tableLine}`}</span>}
      <span className="small">{allergenSummary(item.allergens)}</span>
      <span className="row-note">{t`To confirm free of ${offeredAllergens}`}</span>
      {[...Map.groupBy(heldBack, ([, why]) => why)].map(([why, alike]) => (
        <span key={why} className="small held-back">
          <strong>{stillInDoubt(names(alike.map(([allergen]) => allergen)))}</strong> {why}
        </span>
      ))}
    </span>
  );
}
