import { ALLERGENS, type Allergen } from '../../domain/menu/allergens.ts';
import { isDiet, type Avoidance } from '../../domain/menu/diets.ts';
import type { Detail } from '../../domain/menu/item.ts';
import type { CheckedField } from '../origin.ts';
import type { ImportedItem, Stated } from '../reading.ts';
import { withoutBlanks } from './row.ts';

/** Never free: that takes a confirmation, on the item's own page. */
export type Mark = 'contains' | 'may_contain' | 'removable' | 'unmarked';

/** Only what was changed, so that other columns can still bring the rest. Undefined clears a detail. */
export interface Edit {
  details: Partial<Pick<ImportedItem, Detail>>;
  marks: Partial<Record<Allergen, Mark>>;
  /** What the item was wrongly called free of, or fit for. */
  unclaimed?: Avoidance[];
}

/** What the file left in doubt stays so, whatever is marked. */
export function edited(item: ImportedItem, edit: Edit): ImportedItem {
  const { details } = edit;
  const own = item.own && remarked(item.own, edit);
  return withoutBlanks({
    ...remarked(item, edit),
    ...details,
    name: details.name ?? item.name,
    own,
  });
}

function remarked<T extends Stated>(stated: T, { marks, unclaimed = [] }: Edit): T {
  const entries = ALLERGENS.flatMap((allergen) => {
    const status = marks[allergen] ?? stated.allergens?.[allergen];
    // A claim is stated as unknown, which without it would be a doubt.
    const wasClaim = status === 'unknown' && unclaimed.includes(allergen);
    return status && status !== 'unmarked' && !wasClaim ? [[allergen, status] as const] : [];
  });
  const diets = Object.entries(stated.diets ?? {}).filter(
    ([diet, status]) => status !== 'unknown' || unclaimed.every((one) => one !== diet),
  );
  return {
    ...stated,
    diets: diets.length > 0 ? Object.fromEntries(diets) : undefined,
    allergens: entries.length > 0 ? Object.fromEntries(entries) : undefined,
    claimedFree: stated.claimedFree?.filter((one) => !marks[one] && !unclaimed.includes(one)),
    claimedDiets: stated.claimedDiets?.filter((one) => !unclaimed.includes(one)),
  };
}

const SETTLES: Partial<Record<string, CheckedField>> = {
  name: 'name',
  description: 'description',
  price: 'price',
  sizes: 'price',
  additions: 'price',
  startsOn: 'dates',
  endsOn: 'dates',
} satisfies Partial<Record<Detail, CheckedField>>;

/** The doubts that an edit answers. */
export const settledBy = ({ details, marks, unclaimed = [] }: Edit): CheckedField[] => [
  ...Object.keys(details).flatMap((key) => SETTLES[key] ?? []),
  ...(Object.keys(marks).length > 0 ? (['allergens'] as const) : []),
  ...(unclaimed.some(isDiet) ? (['diets'] as const) : []),
];
