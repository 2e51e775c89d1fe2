import { useMemo, useState } from 'react';
import type { Allergen } from '../../../domain/menu/allergens.ts';
import { holdingOf, withHolding, type Holding } from '../../../domain/menu/component-form.ts';
import { componentOffers } from '../../../domain/menu/component-offers.ts';
import { asDish, asOwn, partsResolver, type Component } from '../../../domain/menu/component.ts';
import { splitMarks } from '../../../domain/menu/diets.ts';
import { forgottenBy, markedFor, withoutPart } from '../../../domain/menu/holder-edits.ts';
import { withImpliedDiets } from '../../../domain/menu/implied-diets.ts';
import {
  changesAnything,
  draftAllergens,
  formOf,
  NO_EDITS,
} from '../../../domain/menu/item-draft.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { dishesTouched } from '../../../domain/menu/kitchen-change.ts';
import { recipesIn, unlistedFinder } from '../../../domain/menu/unlisted.ts';
import { useRestaurant } from '../../sync/restaurant.ts';

/** What the manager said of one dish or recipe. */
export interface Choice {
  holding: Holding;
  /** The allergens that it has from this component alone, and the version that this was said of. */
  onlyFromThis?: { allergens: Allergen[]; version: number };
}

type Choices = ReadonlyMap<string, Choice>;

/** A component's edits so far, and all that they would do. `offered` names what a new one starts as. */
export function useComponentDraft(component: Component, offered: string | null) {
  const { items: listed, specials, components } = useRestaurant().workspace;
  const items = useMemo(() => [...listed, ...specials], [listed, specials]);
  const { dishes, recipes, unlistedFor } = useMemo(() => {
    const own = { dishes: items.map(asOwn), recipes: recipesIn(components) };
    return { ...own, unlistedFor: unlistedFinder([...own.dishes, ...own.recipes], components) };
  }, [items, components]);
  const [draft, setDraft] = useState(() => {
    const offer =
      offered && componentOffers(items, components).find(({ name }) => name === offered);
    if (!offer) return NO_EDITS;
    return { ...NO_EDITS, typed: { name: offer.name, ingredients: offer.ingredients } };
  });
  const [choices, setChoices] = useState<Choices>(() => {
    const naming = unlistedFor({ ...component, name: offered ?? '' });
    return new Map(naming.map(({ id }) => [id, { holding: 'fixed' }]));
  });

  const saved = { ...asDish(component), held: partsResolver(components)(component) };
  const form = formOf(saved, draft);
  const { item: shown, ...judged } = draftAllergens(saved, draft, components);
  const renamed = { ...component, name: shown.name };
  const isStored = components.some(({ id }) => id === component.id);
  const kitchen = { items, components: isStored ? components : [...components, component] };

  const chosenFor = (holder: Item) =>
    choices.get(holder.id)?.holding ?? holdingOf(holder, component.id);
  const asChosen = (holder: Item) => withHolding(holder, component.id, chosenFor(holder));
  const markedForThis = (dish: Item) =>
    component.kind === 'recipe' && chosenFor(dish) !== 'none'
      ? markedFor({ ...renamed, allergens: shown.allergens }, asChosen(dish), components)
      : [];
  const freed = new Map(
    dishes.flatMap((dish) => {
      const said = choices.get(dish.id)?.onlyFromThis;
      const stands =
        said?.version === dish.version && said.allergens.join() === markedForThis(dish).join();
      return stands && said.allergens.length > 0 ? [[dish.id, said.allergens] as const] : [];
    }),
  );

  const chosen = [...dishes, ...recipes].flatMap((holder) => {
    const holding = chosenFor(holder);
    if (holding === holdingOf(holder, component.id) && !freed.has(holder.id)) return [];
    if (holding === 'none')
      return withoutPart(asChosen(holder), [
        component,
        splitMarks(withImpliedDiets(shown)),
        ...(shown.held ?? []),
      ]);
    const free = (freed.get(holder.id) ?? []).map((one) => [one, 'free'] as const);
    return { ...asChosen(holder), allergens: { ...holder.allergens, ...Object.fromEntries(free) } };
  });
  const isChanged = chosen.length > 0 || changesAnything(saved, form, shown);
  const forgotten = isChanged
    ? forgottenBy(kitchen, [shown, ...chosen]).filter(({ id }) => id !== component.id)
    : [];
  const edited = new Map([...chosen, ...forgotten].map((after) => [after.id, after]));
  const editsOf = <T extends { id: string }>(all: T[]) =>
    all.flatMap((before) => {
      const after = edited.get(before.id);
      return after ? { before, after } : [];
    });

  return {
    saved,
    draft,
    setDraft,
    form,
    shown,
    ...judged,
    holders: {
      dishes,
      recipes,
      choices,
      chosenFor,
      onChoose: setChoices,
      unlisted: [component, renamed].flatMap(unlistedFor),
      markedForThis,
      freed,
    },
    edits: {
      dishes: editsOf(dishes).map(({ before, after }) => ({
        before,
        after: { ...before, ...after },
      })),
      recipes: editsOf(components),
      freed,
    },
    forgotten,
    isChanged,
    touched: isChanged ? dishesTouched(kitchen, [shown, ...edited.values()]) : [],
  };
}
