import type { Checked, FieldErrors } from '../form-fields.ts';
import { defaultAssumptions, type RevenueAssumptions } from './revenue.ts';

export const assumptionFields = [
  { name: 'avgCheck', label: 'Average check ($)', max: 10_000 },
  { name: 'seats', label: 'Seats', max: 10_000 },
  { name: 'turnsPerDay', label: 'Turns per day', max: 50 },
  { name: 'daysPerYear', label: 'Days open per year', max: 366 },
] as const;

/** Reads a number as people type one: `$42.50`, `1,200`, `.5`, or `1,5` from a European keypad. */
function readAmount(text: string): number {
  const digits = text
    .trim()
    .replace(/^\$\s*/, '')
    .replace(/,(?=\d{3}(\D|$))/g, '')
    .replace(',', '.');
  return /^(\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : Number.NaN;
}

export function readAssumptions(
  typed: Partial<Record<keyof RevenueAssumptions, string>>,
): Checked<RevenueAssumptions> {
  const value = { ...defaultAssumptions };
  const fields: FieldErrors = {};
  for (const { name, max } of assumptionFields) {
    value[name] = readAmount(typed[name] ?? String(value[name]));
    if (!(value[name] > 0 && value[name] <= max)) {
      fields[name] = `Enter a number above 0, up to ${max.toLocaleString('en-US')}`;
    }
  }
  return Object.keys(fields).length > 0 ? { ok: false, fields } : { ok: true, value };
}
