import { ALLERGENS, mostSevere, statusOf } from '../menu/allergens.ts';
import { nameKey } from '../menu/fold.ts';
import { blankItem, DETAILS, detailText, priceLine, type Item } from '../menu/item.ts';

export interface TaughtItem extends Item {
  isPriority: boolean;
  /** Its name, with whatever tells it from another of the same name. */
  label: string;
}

type Source = Item & { isPriority?: boolean };

const DISTINCTIONS: ((item: Item) => string)[] = [
  ({ producer }) => producer,
  ({ vintage }) => vintage,
  ({ section }) => section,
  priceLine,
];

/** Gives each item a label of its own, so that a question about it has one meaning. */
export function taughtItems(items: Source[]): TaughtItem[] {
  const labelled = [...Map.groupBy(items, ({ name }) => nameKey(name)).values()].flatMap(
    (namesakes) => withLabels(namesakes),
  );
  const places = new Map(items.map(({ id }, index) => [id, index]));
  return [...Map.groupBy(labelled, ({ label }) => nameKey(label)).values()]
    .map((twins) => twins.reduce(asOne))
    .sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0));
}

function withLabels(
  group: Source[],
  notes: string[] = [],
  [tell, ...others] = DISTINCTIONS,
): TaughtItem[] {
  if (group.length === 1 || !tell) {
    const suffix = notes.length > 0 ? ` (${notes.join(', ')})` : '';
    return group.map((item) => ({
      ...item,
      isPriority: item.isPriority ?? false,
      label: item.name + suffix,
    }));
  }
  const parts = Map.groupBy(group, tell);
  return [...parts].flatMap(([note, part]) =>
    withLabels(part, parts.size > 1 && note ? [...notes, note] : notes, others),
  );
}

/** Items that nothing tells apart are taught as one: what they agree on, and the worse of their allergens. */
function asOne(first: TaughtItem, twin: TaughtItem): TaughtItem {
  const blank = blankItem(first.id, first.kind);
  const disputed = DETAILS.filter(
    (key) => key !== 'name' && detailText(first[key]) !== detailText(twin[key]),
  );
  const allergens = ALLERGENS.map(
    (allergen) =>
      [allergen, mostSevere(statusOf(first, allergen), statusOf(twin, allergen))] as const,
  );
  return {
    ...first,
    ...Object.fromEntries(disputed.map((key) => [key, blank[key]])),
    allergens: Object.fromEntries(allergens),
    isPriority: first.isPriority || twin.isPriority,
  };
}
