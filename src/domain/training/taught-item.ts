import { ALLERGENS, mostSevere, statusOf } from '../menu/allergens.ts';
import { nameKey } from '../menu/fold.ts';
import { blankItem, DETAILS, detailText, type Item } from '../menu/item.ts';
import type { Listing } from '../menu/served-items.ts';
import { withLabels, type Label } from './labels.ts';
import type { FormerWording } from './rewording.ts';

export interface TaughtItem extends Item, Label {
  isPriority: boolean;
  formerWording: FormerWording[];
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

/** Items that nothing tells apart are taught as one: what they agree on, and the worse of their allergens. */
function asOne(first: TaughtItem, other: TaughtItem): TaughtItem {
  const blank = blankItem(first.id, first.kind);
  const disputed = DETAILS.filter(
    (key) => key !== 'name' && detailText(first[key]) !== detailText(other[key]),
  );
  const allergens = ALLERGENS.map(
    (allergen) =>
      [allergen, mostSevere(statusOf(first, allergen), statusOf(other, allergen))] as const,
  );
  return {
    ...first,
    ...Object.fromEntries(disputed.map((key) => [key, blank[key]])),
    allergens: Object.fromEntries(allergens),
    isPriority: first.isPriority || other.isPriority,
    formerWording: [...first.formerWording, ...other.formerWording],
  };
}
