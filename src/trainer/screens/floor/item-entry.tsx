import { Trans } from '@lingui/react/macro';
import { Fragment, Suspense, useState, type ReactNode } from 'react';
import { statusFor, type Avoidance, type Diet } from '../../../domain/menu/diets.ts';
import type { Found } from '../../../domain/menu/menu-search.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { isPresentIn } from '../../../domain/menu/sources.ts';
import { summaryFor } from '../../../domain/menu/spanish-description.ts';
import { DietFacts } from '../../ui/diet-facts.tsx';
import { ItemFacts } from './item-facts.tsx';
import { ItemPhoto } from '../../ui/item-photo.tsx';
import { lazyExtra } from '../../ui/lazy-extra.tsx';
import { Why } from '../../ui/why.tsx';
import { avoidanceLabel, statusLabelFor } from '../../words/diets.ts';
import { currentLanguage, formatDay, listed } from '../../words/format.ts';
import { pricesOf } from '../../words/items.ts';
import { partName } from '../../words/sources.ts';

/** The item's own facts must show even if the reference cannot be fetched. */
const GeneralKnowledge = lazyExtra(
  async () => (await import('../../ui/general-knowledge.tsx')).GeneralKnowledge,
  ['lesson'],
);

interface Props {
  item: Listing & { isSpecial?: boolean };
  /** What tells it from another item of its name. */
  note?: string;
  needs: Avoidance[];
  diets: Diet[];
  /** The search that it is a result of. */
  found?: Found<Listing>;
  badges?: ReactNode;
  children?: ReactNode;
}

/** A line of the menu, which opens to all that is known about the item. */
export function ItemEntry({ item, note, needs, diets, found, badges, children }: Props) {
  const [open, setOpen] = useState(false);
  const concerns = needs.filter((one) => statusFor(item, one) !== 'free');
  // "Lácteos" finds dishes whose words do not say why.
  const sought = (found?.allergens ?? []).filter(
    (one) => !needs.includes(one) && isPresentIn(item, one),
  );
  const foundIn = listed(found?.partsWith(item).map(partName) ?? []);
  // A filtered menu has no headings to say that "Chicken" is a taco.
  const section = needs.length > 0 && !note?.includes(item.section) && item.section;
  const summary = summaryFor(item, currentLanguage());
  const prices = pricesOf(item);
  const lastDay = !item.isSpecial && item.endsOn && formatDay(item.endsOn);

  return (
    <details className="entry" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {!open && <ItemPhoto item={item} size="thumb" />}
        <span className="entry-name">
          {item.name}
          {note && <span className="entry-note"> ({note})</span>}
        </span>
        <span className={prices.length > 2 ? 'entry-price many' : 'entry-price'}>
          {prices.map((price, at) => (
            <Fragment key={at}>
              <span>{at < prices.length - 1 ? `${price} /` : price}</span>{' '}
            </Fragment>
          ))}
        </span>
        <span className="entry-line small">
          {section}
          {section && summary.text && ' · '}
          {summary.text && <span lang={summary.lang}>{summary.text}</span>}
        </span>
        <span className="entry-badges">
          {badges}
          {lastDay && (
            <span className="badge">
              <Trans>Until {lastDay}</Trans>
            </span>
          )}
          {[...concerns, ...sought].map((one) => (
            <span key={one} className="badge">
              {avoidanceLabel(one)}: {statusLabelFor(one, statusFor(item, one)).toLowerCase()}
            </span>
          ))}
          {foundIn && (
            <span className="badge">
              <Trans>Found in the {foundIn}</Trans>
            </span>
          )}
        </span>
        {!open && concerns.length > 0 && <Why item={item} avoidances={concerns} />}
      </summary>
      {open && (
        <div className="entry-body stack">
          <ItemPhoto item={item} size="lead" />
          <ItemFacts item={item} />
          <DietFacts item={item} diets={diets} needs={needs} />
          <Suspense>
            <GeneralKnowledge item={item} />
          </Suspense>
          {children}
        </div>
      )}
    </details>
  );
}
