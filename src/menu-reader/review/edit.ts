import { ALLERGENS, type Allergen } from '../../domain/menu/allergens.ts';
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
}

/** What the file left in doubt stays so, whatever is marked. */
export function edited(item: ImportedItem, { details, marks }: Edit): ImportedItem {
  const own = item.own && remarked(item.own, marks);
  return withoutBlanks({
    ...remarked(item, marks),
    ...details,
    name: details.name ?? item.name,
    own,
  });
}

function remarked<T extends Stated>(stated: T, marks: Edit['marks']): T {
  const entries = ALLERGENS.flatMap((allergen) => {
    const status = marks[allergen] ?? stated.allergens?.[allergen];
    return status && status !== 'unmarked' ? [[allergen, status] as const] : [];
  });
  return {
    ...stated,
    allergens: entries.length > 0 ? Object.fromEntries(entries) : undefined,
    claimedFree: stated.claimedFree?.filter((allergen) => !marks[allergen]),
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
export const settledBy = ({ details, marks }: Edit): CheckedField[] => [
  ...Object.keys(details).flatMap((key) => SETTLES[key] ?? []),
  ...(Object.keys(marks).length > 0 ? (['allergens'] as const) : []),
];
