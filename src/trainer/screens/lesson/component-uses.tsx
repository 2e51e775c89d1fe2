import { t } from '@lingui/core/macro';
import { allergensThatAre, isMarked } from '../../../domain/menu/allergens.ts';
import { sourcesOf } from '../../../domain/menu/sources.ts';
import type { ComponentUse, TaughtItem } from '../../../domain/training/taught-item.ts';
import { allergenName } from '../../words/allergens.ts';
import { listed, listedUpTo } from '../../words/format.ts';
import { itemLabel } from '../../words/labels.ts';
import { partName } from '../../words/sources.ts';

/** Nobody learns a longer list. Each dish's own card names its parts. */
const MOST_NAMED = 12;

const named = (dishes: TaughtItem[]) => listedUpTo(MOST_NAMED, dishes.map(itemLabel));

/** The component's allergens that go when parts are left off, and those parts unless it is the only one. */
function wayAround(item: TaughtItem, dish: TaughtItem) {
  const gone = allergensThatAre('removable', dish).filter(
    (one) => isMarked(item, one) && sourcesOf(dish, one).every(({ part }) => part),
  );
  const parts = new Set(
    gone.flatMap((one) => sourcesOf(dish, one)).flatMap(({ part }) => part ?? []),
  );
  const isItAlone = [...parts].every(({ id }) => id === item.id);
  return {
    allergens: listed(gone.map(allergenName), 'disjunction'),
    parts: isItAlone ? '' : listed([...parts].map(partName)),
  };
}

/** The dishes that hold a component, and those that it reaches through shared equipment. */
export function ComponentUses({ item, use }: { item: TaughtItem; use: ComponentUse }) {
  const dishes = named(use.dishes);
  const holders = new Set(use.dishes);
  const byAdvice = Map.groupBy(
    use.optionalIn.map((dish) => ({ dish, ...wayAround(item, dish) })),
    ({ allergens, parts }) => `${allergens}\n${parts}`,
  );

  return (
    <div className="component-uses">
      <p>{use.kind === 'equipment' ? t`It is used for ${dishes}.` : t`It is in ${dishes}.`}</p>
      {[...byAdvice].map(([key, alike]) => {
        const { allergens = '', parts = '' } = alike[0] ?? {};
        const optionalIn = named(alike.map(({ dish }) => dish));
        return (
          allergens && (
            <p key={key}>
              {parts
                ? t`To avoid ${allergens}, ask for ${optionalIn} without the ${parts}.`
                : t`To avoid ${allergens}, ask for ${optionalIn} without it.`}
            </p>
          )
        );
      })}
      {use.reaches.map((reach) => {
        const equipment = partName(reach);
        const neighbours = named(reach.dishes.filter((dish) => !holders.has(dish)));
        return (
          neighbours && (
            <p key={equipment} className="small">
              {t`Through the ${equipment}, traces can reach ${neighbours}.`}
            </p>
          )
        );
      })}
    </div>
  );
}
