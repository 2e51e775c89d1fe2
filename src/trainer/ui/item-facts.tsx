import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import {
  ALLERGENS,
  allergensThatAre,
  MOST_SEVERE_FIRST,
  type Allergen,
  type AllergenStatus,
} from '../../domain/menu/allergens.ts';
import type { Distrusted } from '../../domain/menu/guest-check.ts';
import { formatPrice } from '../../domain/menu/amount.ts';
import { allWithin, type Held } from '../../domain/menu/component.ts';
import { whatToLeaveOut } from '../../domain/menu/leave-out.ts';
import type { Listing } from '../../domain/menu/served-items.ts';
import type { Size } from '../../domain/menu/sizes.ts';
import { descriptionFor } from '../../domain/menu/spanish-description.ts';
import { allergenLabel, allergenName, statusLabel } from '../words/allergens.ts';
import { currentLanguage, enumerated, listed } from '../words/format.ts';
import { DescriptionText } from './description.tsx';
import { Why } from './why.tsx';

const priced = (sizes: Size[]) =>
  sizes.map(({ label, price }) => `${label}\u00a0${formatPrice(price)}`).join(' · ');

/** A recipe with all that is in it, down to the stock in the sauce. */
function recipeLine(part: Held): string {
  const recipes = allWithin([part]).filter(({ kind }) => kind === 'recipe');
  const lines = recipes.map(({ id, name, ingredients }) => {
    const title = id === part.id && part.isOptional ? t`${name} (can be left off)` : name;
    return ingredients ? t`${title}: ${ingredients}` : title;
  });
  return lines.join('. ');
}

/** All that is known about an item, with every allergen accounted for. */
export function ItemFacts({ item }: { item: Listing & Distrusted }) {
  const { tableLine, held = [] } = item;
  const additions = priced(item.additions);
  const equipment = allWithin(held).filter(({ kind }) => kind === 'equipment');
  const description = descriptionFor(item, currentLanguage());
  const facts: [string, string | ReactElement][] = [
    [t`Say it`, item.pronunciation],
    [t`Producer`, item.producer],
    [t`Grapes`, item.grapes],
    [t`Region`, item.region],
    [t`Country`, item.country === item.region ? '' : item.country],
    [t`Bin`, item.bin],
    [t`Vintage`, item.vintage],
    [t`Style`, item.style],
    [
      item.kind === 'wine' ? t`Tasting notes` : t`Description`,
      description.text && <DescriptionText {...description} />,
    ],
    [t`Ingredients`, item.ingredients],
    [
      t`Made with`,
      held
        .filter(({ kind }) => kind === 'recipe')
        .map(recipeLine)
        .join('\n'),
    ],
    [t`Cooked in`, listed(equipment.map(({ name }) => name))],
    [t`Glassware`, item.glassware],
    [t`Garnish`, item.garnish],
    [t`Method`, item.method],
    [t`Sizes`, priced(item.sizes)],
    [
      t`Additions`,
      additions && t`${additions}. The allergens below do not cover these: ask the kitchen.`,
    ],
    [t`Pairs with`, item.pairings.join('; ')],
  ];
  const known = facts.filter(([, text]) => text);

  return (
    <>
      {tableLine && <p className="table-line">{t`“${tableLine}”`}</p>}
      {known.length > 0 && (
        <dl className="facts">
          {known.map(([label, text]) => (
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
export function AllergenFacts({ item, brief }: { item: Listing & Distrusted; brief?: boolean }) {
  const leaveOut = whatToLeaveOut(item, allergenLabel);
  const onceRemovable = listed((item.onceRemovable ?? []).map(allergenName));
  return (
    <dl className="facts allergen-facts">
      {MOST_SEVERE_FIRST.map((status) => {
        const allergens = allergensThatAre(status, item);
        return (
          allergens.length > 0 && (
            <div key={status} className={status}>
              <dt>{status === 'free' ? t`Confirmed free` : statusLabel(status)}</dt>
              <dd>
                {nameAllergens(allergens, status, brief)}
                {status === 'removable' && leaveOut && (
                  <p className="small">
                    <Trans>Leave out: {leaveOut}</Trans>
                  </p>
                )}
                {status === 'unknown' && onceRemovable && (
                  <p>
                    <strong>
                      <Trans>As served, it has {onceRemovable}.</Trans>
                    </strong>
                  </p>
                )}
              </dd>
              <dd className="whys">
                <Why item={item} avoidances={allergens} />
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

function nameAllergens(allergens: Allergen[], status: AllergenStatus, brief?: boolean): string {
  const count = allergens.length;
  const isAll = count === ALLERGENS.length;
  if (isAll && status === 'unknown')
    return t`About any allergy. There is no confirmation to rely on.`;
  const isTheRest = brief && ['unknown', 'free'].includes(status) && count > ALLERGENS.length / 2;
  if (!isTheRest) return enumerated(allergens.map(allergenLabel));
  return isAll
    ? t`All ${count} allergens that we track`
    : t`The other ${count} allergens that we track`;
}
