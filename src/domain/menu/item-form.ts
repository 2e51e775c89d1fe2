import { characterCount, cleanLine } from '../text.ts';
import { MAX_PRICE, readAmount } from './amount.ts';
import type { CheckedDetails, Faults } from './faults.ts';
import { isMarketPrice } from './market-price.ts';
import { normalVintage } from './vintage.ts';
import { DETAILS, detailText, KINDS, type Detail, type ItemDetails } from './item.ts';
import { seasonFaults } from './season.ts';
import { withMirroredPrices } from './mirrored-prices.ts';
import { asRows, checkSizeRow, rowsIn, rowsText } from './size-rows.ts';
import { PRICE_FIELDS, type Size } from './sizes.ts';
import { storedLine } from './typed-lines.ts';

/** An item's details as they are typed, or as they stand in a file. */
export type ItemForm = Record<Detail, string>;

const LONG: Detail[] = [
  'description',
  'descriptionEs',
  'ingredients',
  'leaveOut',
  'tableLine',
  'pairings',
  'sizes',
  'additions',
  'method',
];
const MAX_LONG = 5000;
const MAX_SHORT = 300;
const MAX_PAIRINGS = 500;

export function toForm(item: ItemDetails): ItemForm {
  const form = Object.fromEntries(DETAILS.map((key) => [key, detailText(item[key])])) as ItemForm;
  return {
    ...form,
    sizes: rowsText(asRows(item.sizes)),
    additions: rowsText(asRows(item.additions)),
  };
}

export function checkItemForm(typed: ItemForm): CheckedDetails<ItemDetails> {
  const form = Object.fromEntries(
    DETAILS.map((key) => [key, storedLine(key, typed[key])]),
  ) as ItemForm;
  const faults: Faults = {};
  // The prices are out of sight then, and follow from the sizes.
  if (typed.sizes) for (const key of PRICE_FIELDS) form[key] = '';

  if (!/[\p{L}\p{N}]/u.test(form.name)) faults.name = { code: 'no_name' };
  for (const key of DETAILS) {
    const most = LONG.includes(key) ? MAX_LONG : MAX_SHORT;
    if (characterCount(form[key]) > most) faults[key] = { code: 'too_long', most };
  }

  function price(key: Detail): number | null {
    if (isMarketPrice(form[key])) return null;
    const amount = readAmount(form[key]);
    if (form[key] && (amount === undefined || amount > MAX_PRICE))
      faults[key] = { code: 'not_an_amount' };
    return amount ?? null;
  }

  function sizes(key: Detail): Size[] {
    return rowsIn(typed[key]).flatMap((row) => {
      const { size, fault } = checkSizeRow(row);
      if (fault) faults[key] ??= fault;
      return size ?? [];
    });
  }

  const value: ItemDetails = {
    ...form,
    kind: KINDS.find((kind) => kind === form.kind) ?? 'dish',
    pairings: form.pairings.split(';').map(cleanLine).filter(Boolean),
    price: price('price'),
    glassPrice: price('glassPrice'),
    bottlePrice: price('bottlePrice'),
    sizes: sizes('sizes'),
    additions: sizes('additions'),
    vintage: normalVintage(form.vintage),
    startsOn: form.startsOn || null,
    endsOn: form.endsOn || null,
  };
  if (value.pairings.length > MAX_PAIRINGS)
    faults.pairings = { code: 'too_many', most: MAX_PAIRINGS };
  Object.assign(faults, seasonFaults(value));
  return Object.keys(faults).length > 0
    ? { ok: false, faults }
    : { ok: true, value: withMirroredPrices(value) };
}
