import type { PostgrestSingleResponse } from '@supabase/supabase-js';

interface Answer {
  message: string;
  code: string;
  hint?: string | null;
  details?: string | null;
}

/** The database refused a query or did not answer. */
export class StoreError extends Error {
  override name = 'StoreError';
  readonly code: string;
  readonly hint: string;
  readonly details: string;

  constructor({ message, code, hint, details }: Answer) {
    super(message);
    this.code = code;
    this.hint = hint ?? '';
    this.details = details ?? '';
  }
}

/** supabase-js returns its errors. This throws them, so that none is read as an empty result. */
export async function resultOf<T>(query: PromiseLike<PostgrestSingleResponse<T>>): Promise<T> {
  const response = await query;
  if (response.error) throw new StoreError(response.error);
  return response.data;
}
