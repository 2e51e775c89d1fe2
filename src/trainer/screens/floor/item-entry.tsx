import { Trans } from '@lingui/react/macro';
import { useState, type ReactNode } from 'react';
import { statusOf, type Allergen } from '../../../domain/menu/allergens.ts';
import { summaryLine, type Item } from '../../../domain/menu/item.ts';
import { ItemFacts } from '../../ui/item-facts.tsx';
import { allergenLabel, statusLabel } from '../../words/allergens.ts';
import { formatDay } from '../../words/format.ts';
import { priceLine } from '../../words/items.ts';

interface Props {
  item: Item;
  /** What tells it from another item of its name. */
  note?: string;
  allergies: Allergen[];
  isSoldOut?: boolean;
  children?: ReactNode;
}

/** A line of the menu, which opens to all that is known about the item. */
export function ItemEntry({ item, note, allergies, isSoldOut, children }: Props) {
  const [open, setOpen] = useState(false);
  const concerns = allergies.filter((allergen) => statusOf(item, allergen) !== 'free');
  // A filtered menu has no headings to say that "Chicken" is a taco.
  const section = allergies.length > 0 && !note?.includes(item.section) && item.section;
  const line = [section, summaryLine(item)].filter(Boolean).join(' · ');
  const lastDay = item.endsOn && formatDay(item.endsOn);

  return (
    <details className="entry" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span className="entry-name">
          {item.name}
          {note && <span className="entry-note"> ({note})</span>}
        </span>
        <span className="entry-price">{priceLine(item)}</span>
        <span className="entry-line small">{line}</span>
        <span className="entry-badges">
          {isSoldOut && (
            <span className="badge alert">
              <Trans>Sold out</Trans>
            </span>
          )}
          {lastDay && (
            <span className="badge">
              <Trans>Until {lastDay}</Trans>
            </span>
          )}
          {concerns.map((allergen) => (
            <span key={allergen} className="badge">
              {allergenLabel(allergen)}: {statusLabel(statusOf(item, allergen)).toLowerCase()}
            </span>
          ))}
        </span>
      </summary>
      {open && (
        <div className="entry-body stack">
          <ItemFacts item={item} />
          {children}
        </div>
      )}
    </details>
  );
}
