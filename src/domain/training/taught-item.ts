import { ALLERGENS, mostSevere, statusOf } from '../menu/allergens.ts';
import { asOwn, type ComponentKind, type Held } from '../menu/component.ts';
import { listedIn, statusFor, type Marked } from '../menu/diets.ts';
import { nameKey } from '../menu/fold.ts';
import { blankItem, DETAILS, detailText, type Item } from '../menu/item.ts';
import type { Listing } from '../menu/served-items.ts';
import { withLabels, type Label } from './labels.ts';
import type { FormerWording } from './rewording.ts';

export type Prices = Pick<Item, 'price' | 'glassPrice' | 'bottlePrice' | 'sizes' | 'additions'>;

export interface TaughtItem extends Listing, Label {
  isPriority: boolean;
  formerWording: FormerWording[];
  formerPrices?: Prices[];
  createdAt?: string;
  /** When its section's rule stopped speaking for its allergens. */
  firstMarkedAt?: string | null;
  /** Given where this is a component, and no item of a menu. */
  component?: ComponentUse;
}

/** What sets a component apart from the dishes that it is taught among. */
export interface ComponentUse {
  kind: ComponentKind;
  /** The items that hold it, at any depth, in the menu's order. */
  dishes: TaughtItem[];
  /** Those of them that can be made without it. */
  optionalIn: TaughtItem[];
  /** The equipment that it gets into, with all the items that come out of that. */
  reaches: { name: string; dishes: TaughtItem[] }[];
  /** For equipment: the components that leave traces in it, and what else is cooked in it. */
  tracesOf: string[];
  loadKey: string;
}

export type ServedItem = Listing & { isPriority?: boolean; formerWording?: FormerWording[] };

/** Gives each item a label of its own, so that a question about it has one meaning. */
export function taughtItems(items: ServedItem[]): TaughtItem[] {
  const labelled = withLabels(items).map((item): TaughtItem => ({
    ...item,
    isPriority: item.isPriority ?? false,
    formerWording: item.formerWording ?? [],
  }));
  const menuOrder = new Map(items.map(({ id }, index) => [id, index]));
  return [...Map.groupBy(labelled, ({ labelText }) => nameKey(labelText)).values()]
    .map((alike) => alike.reduce(asOne))
    .sort((a, b) => (menuOrder.get(a.id) ?? 0) - (menuOrder.get(b.id) ?? 0));
}

/** Items that nothing tells apart are taught as one: what they agree on, and the worse of their marks. */
function asOne(first: TaughtItem, other: TaughtItem): TaughtItem {
  const blank = blankItem(first.id, first.kind);
  const disputed = DETAILS.filter(
    (key) => key !== 'name' && detailText(first[key]) !== detailText(other[key]),
  );
  const own = worseOf(asOwn(first), asOwn(other));
  const held = partsOfBoth(first.held ?? [], other.held ?? []);
  return {
    ...first,
    ...Object.fromEntries(disputed.map((key) => [key, blank[key]])),
    ...worseOf(first, other),
    ownAllergens: own.allergens,
    ownDiets: own.diets,
    held,
    parts: held.map(({ id }) => id),
    optionalParts: held.flatMap(({ id, isOptional }) => (isOptional ? id : [])),
    photo: first.photo ?? other.photo,
    isPriority: first.isPriority || other.isPriority,
    formerWording: [...first.formerWording, ...other.formerWording],
  };
}

function worseOf(first: Marked, other: Marked): Marked {
  const allergens = ALLERGENS.map(
    (allergen) =>
      [allergen, mostSevere(statusOf(first, allergen), statusOf(other, allergen))] as const,
  );
  const diets = listedIn(first.diets, other.diets).flatMap((diet) => {
    const [one, another] = [statusFor(first, diet), statusFor(other, diet)];
    const worse = mostSevere(one, another);
    // That one of them can be made to suit says nothing of the other.
    const isUnproven = worse === 'removable' && [one, another].includes('unknown');
    return worse === 'unknown' ? [] : [[diet, isUnproven ? 'contains' : worse] as const];
  });
  return { allergens: Object.fromEntries(allergens), diets: Object.fromEntries(diets) };
}

/** A part that stays on either of them is taught as staying. */
function partsOfBoth(first: Held[], other: Held[]): Held[] {
  return [...Map.groupBy([...first, ...other], ({ id }) => id).values()].flatMap(
    (alike) => alike.find(({ isOptional }) => !isOptional) ?? alike.slice(0, 1),
  );
}
