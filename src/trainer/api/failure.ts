import * as z from 'zod/mini';
import { ALLERGENS } from '../../domain/menu/allergens.ts';
import { StoreError } from '../../lib/query-result.ts';

const valuesSchema = z.partial(
  z.object({
    /** A limit that was passed. */
    most: z.number(),
    field: z.string(),
    restaurant: z.string(),
    item: z.string(),
    allergens: z.array(z.enum(ALLERGENS)),
  }),
);

export type RefusalValues = z.infer<typeof valuesSchema>;

export interface Refusal {
  kind: 'refused';
  /** Empty when the database gave none, or values that this app cannot read. */
  code: string;
  values: RefusalValues;
  /** The database's own English, for a code that is newer than this app. */
  text: string;
}

export type Failure =
  | Refusal
  /** Someone else changed the menu first. */
  | { kind: 'outdated' }
  | { kind: 'forbidden' }
  /** It may or may not have been saved. */
  | { kind: 'unconfirmed' };

/** What it means that a call of this layer threw. */
export function failureOf(error: unknown): Failure {
  if (!(error instanceof StoreError)) return { kind: 'unconfirmed' };
  if (error.code === 'PT422') return refusalOf(error);
  if (error.code === 'PT409') return { kind: 'outdated' };
  return { kind: error.code === '42501' ? 'forbidden' : 'unconfirmed' };
}

function refusalOf({ message: text, hint: code, details }: StoreError): Refusal {
  try {
    return { kind: 'refused', code, values: z.parse(valuesSchema, JSON.parse(details)), text };
  } catch {
    return { kind: 'refused', code: '', values: {}, text };
  }
}
