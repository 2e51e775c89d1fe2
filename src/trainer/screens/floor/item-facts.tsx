import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { formatPrice } from '../../../domain/menu/amount.ts';
import { allWithin, type Held } from '../../../domain/menu/component.ts';
import type { Distrusted } from '../../../domain/menu/guest-check.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import type { Size } from '../../../domain/menu/sizes.ts';
import { descriptionFor } from '../../../domain/menu/spanish-description.ts';
import { AllergenFacts } from '../../ui/allergen-facts.tsx';
import { DescriptionText } from '../../ui/description.tsx';
import { currentLanguage, listed } from '../../words/format.ts';
import { shownSize } from '../../words/sizes.ts';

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
    [t`Sizes`, priced(item.sizes.map(shownSize))],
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
