import { tooLong, type Checked, type FieldErrors } from '../form-fields.ts';
import { characterCount, cleanLine } from '../text.ts';
import { readAmount } from './amount.ts';
import { normalVintage } from './vintage.ts';
import { DETAILS, detailText, KINDS, type Detail, type ItemDetails } from './item.ts';
import { seasonFaults } from './season.ts';

/** An item's details as they are typed, or as they stand in a file. */
export type ItemForm = Record<Detail, string>;

const LONG: Detail[] = ['description', 'ingredients', 'leaveOut', 'tableLine', 'pairings'];
const MAX_LONG = 5000;
const MAX_SHORT = 300;
const MAX_PAIRINGS = 500;
const MAX_PRICE = 9_999_999;

export function toForm(item: ItemDetails): ItemForm {
  return Object.fromEntries(DETAILS.map((key) => [key, detailText(item[key])])) as ItemForm;
}

export function checkItemForm(typed: ItemForm): Checked<ItemDetails> {
  const form = Object.fromEntries(DETAILS.map((key) => [key, cleanLine(typed[key])])) as ItemForm;
  const fields: FieldErrors = {};

  if (!/[\p{L}\p{N}]/u.test(form.name)) fields.name = 'Name is required';
  for (const key of DETAILS) {
    const max = LONG.includes(key) ? MAX_LONG : MAX_SHORT;
    if (characterCount(form[key]) > max) fields[key] = tooLong(max);
  }

  function price(key: Detail): number | null {
    const amount = readAmount(form[key]);
    if (form[key] && (amount === undefined || amount > MAX_PRICE))
      fields[key] = 'Must be an amount, such as 12 or 8.50';
    return amount ?? null;
  }

  const value: ItemDetails = {
    ...form,
    kind: KINDS.find((kind) => kind === form.kind) ?? 'dish',
    pairings: form.pairings.split(';').map(cleanLine).filter(Boolean),
    price: price('price'),
    glassPrice: price('glassPrice'),
    bottlePrice: price('bottlePrice'),
    vintage: normalVintage(form.vintage),
    startsOn: form.startsOn || null,
    endsOn: form.endsOn || null,
  };
  if (value.pairings.length > MAX_PAIRINGS) fields.pairings = `List at most ${MAX_PAIRINGS}`;
  Object.assign(fields, seasonFaults(value));
  return Object.keys(fields).length > 0 ? { ok: false, fields } : { ok: true, value };
}
