// An item under review, as its fields show it.
import { ALLERGENS, type Allergen } from '../../domain/menu/allergens.ts';
import type { CheckedDetails } from '../../domain/menu/faults.ts';
import { checkItemForm, toForm, type ItemForm } from '../../domain/menu/item-form.ts';
import { blankItem, DETAILS, type Item, type Kind } from '../../domain/menu/item.ts';
import { guessKind } from '../fields/guess-kind.ts';
import { asPrices } from '../fields/prices.ts';
import type { ImportedItem } from '../reading.ts';
import type { Edit, Mark } from './edit.ts';
import { pricingOf, soldIn } from './pricing.ts';

/** What a manager has typed over an item, and not yet saved. */
export interface Typed {
  form: Partial<ItemForm>;
  marks: Edit['marks'];
  unclaimed?: Edit['unclaimed'];
}

/** As it would be new to a menu. `kind` is the manager's for all new items. */
export function asItem(row: ImportedItem, kind?: Kind): Item {
  return {
    ...blankItem('', kind ?? guessKind(row)),
    ...row,
    pairings: row.pairings ? [row.pairings] : [],
    parts: [],
  };
}

/** A glass and a bottle are sizes here, like any other. */
export function formOf(row: ImportedItem, kind?: Kind): ItemForm {
  const [item, sizes] = [asItem(row, kind), soldIn(row)];
  const price = sizes.length > 0 ? null : item.price;
  return toForm({ ...item, sizes, price, glassPrice: null, bottlePrice: null });
}

export function markOf({ allergens = {} }: ImportedItem, allergen: Allergen): Mark {
  const status = allergens[allergen] ?? 'unknown';
  return status === 'unknown' ? 'unmarked' : status;
}

/** What differs from the item as it stands. */
export function changesIn(typed: Typed, row: ImportedItem, kind?: Kind): Typed {
  const form = formOf(row, kind);
  const keys = DETAILS.filter((key) => (typed.form[key] ?? form[key]) !== form[key]);
  const allergens = ALLERGENS.filter(
    (one) => typed.marks[one] && typed.marks[one] !== markOf(row, one),
  );
  return {
    form: Object.fromEntries(keys.map((key) => [key, typed.form[key]])),
    marks: Object.fromEntries(allergens.map((one) => [one, typed.marks[one]])),
    unclaimed: typed.unclaimed,
  };
}

export const isBlank = ({ form, marks, unclaimed = [] }: Typed) =>
  Object.keys({ ...form, ...marks }).length + unclaimed.length === 0;

/** By the rules of the item's own page, so that what is accepted here can be saved. */
export function checkTyped(typed: Typed, row: ImportedItem, kind?: Kind): CheckedDetails<Edit> {
  const checked = checkItemForm({ ...formOf(row, kind), ...typed.form });
  if (!checked.ok) return checked;
  const { price, sizes, pairings, ...rest } = checked.value;
  const stated = { ...rest, pairings: pairings.join('; ') };
  const changed = Object.entries(stated).filter(([key]) => key in typed.form);
  const isRepriced = 'price' in typed.form || 'sizes' in typed.form;
  const details: Edit['details'] = {
    ...Object.fromEntries(changed.map(([key, value]) => [key, value ?? undefined])),
    ...(isRepriced &&
      pricingOf(sizes.length > 0 ? asPrices(sizes) : { price: price ?? undefined })),
  };
  return { ok: true, value: { details, marks: typed.marks, unclaimed: typed.unclaimed } };
}
