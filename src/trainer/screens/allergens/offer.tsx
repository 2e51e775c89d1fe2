import { allergenName, allergenSummary, type Allergen } from '../../../domain/menu/allergens.ts';
import type { Item } from '../../../domain/menu/item.ts';

interface Props {
  item: Item;
  allergens: Allergen[];
  /** Those in doubt, each with why. */
  heldBack: [Allergen, string][];
}

/** An item with every word that its confirmation will belong to. */
export function Offer({ item, allergens, heldBack }: Props) {
  const names = (some: Allergen[]) => some.map(allergenName).join(', ');
  return (
    <span className="row-text">
      <span className="entry-name">{item.name}</span>
      <span className="small">{[item.section, item.description].filter(Boolean).join(' · ')}</span>
      {item.kind !== 'wine' && !item.ingredients && (
        <span className="small">No ingredients are listed.</span>
      )}
      {item.ingredients && <span className="small">Ingredients: {item.ingredients}</span>}
      {item.leaveOut && <span className="small">Leave out: {item.leaveOut}</span>}
      {item.tableLine && <span className="small">At the table: {item.tableLine}</span>}
      <span className="small">{allergenSummary(item.allergens)}</span>
      <span className="row-note">To confirm free of {names(allergens)}</span>
      {[...Map.groupBy(heldBack, ([, why]) => why)].map(([why, alike]) => (
        <span key={why} className="small held-back">
          <strong>Still in doubt: {names(alike.map(([allergen]) => allergen))}.</strong> {why}
        </span>
      ))}
    </span>
  );
}
