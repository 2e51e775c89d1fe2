import {
  ALLERGEN_LABELS,
  allergenName,
  ALLERGENS,
  allergensThatAre,
  MOST_SEVERE_FIRST,
  STATUS_LABELS,
} from '../../domain/menu/allergens.ts';
import type { Distrusted } from '../../domain/menu/guest-check.ts';
import type { Item } from '../../domain/menu/item.ts';
import { whatToLeaveOut } from '../../domain/menu/leave-out.ts';
import { listed } from '../../domain/wording.ts';

/** All that is known about an item, with every allergen accounted for. */
export function ItemFacts({ item }: { item: Item & Distrusted }) {
  const facts = Object.entries({
    'Say it': item.pronunciation,
    Producer: item.producer,
    Grapes: item.grapes,
    Region: item.region,
    Vintage: item.vintage,
    Style: item.style,
    [item.kind === 'wine' ? 'Tasting notes' : 'Description']: item.description,
    Ingredients: item.ingredients,
    'Pairs with': item.pairings.join('; '),
  }).filter(([, text]) => text);

  return (
    <>
      {item.tableLine && <p className="table-line">“{item.tableLine}”</p>}
      {facts.length > 0 && (
        <dl className="facts">
          {facts.map(([label, text]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      <AllergenFacts item={item} />
    </>
  );
}

/** A lesson is `brief`: a long list of what is absent would bury what has to be remembered. */
export function AllergenFacts({ item, brief }: { item: Item & Distrusted; brief?: boolean }) {
  const leaveOut = whatToLeaveOut(item);
  const { onceRemovable = [] } = item;
  return (
    <dl className="facts allergen-facts">
      {MOST_SEVERE_FIRST.map((status) => {
        const names = allergensThatAre(status, item).map((allergen) => ALLERGEN_LABELS[allergen]);
        const isAll = status === 'unknown' && names.length === ALLERGENS.length;
        const isTheRest =
          brief && ['unknown', 'free'].includes(status) && names.length > ALLERGENS.length / 2;
        const theRest =
          names.length === ALLERGENS.length
            ? `All ${names.length} allergens that we track`
            : `The other ${names.length} allergens that we track`;
        const list = isTheRest ? theRest : names.join(', ');
        return (
          names.length > 0 && (
            <div key={status} className={status}>
              <dt>{status === 'free' ? 'Confirmed free' : STATUS_LABELS[status]}</dt>
              <dd>
                {isAll ? 'About any allergy. There is no confirmation to rely on.' : list}
                {status === 'removable' && leaveOut && (
                  <p className="small">Leave out: {leaveOut}</p>
                )}
                {status === 'unknown' && onceRemovable.length > 0 && (
                  <p>
                    <strong>As served, it has {listed(onceRemovable.map(allergenName))}.</strong>
                  </p>
                )}
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
