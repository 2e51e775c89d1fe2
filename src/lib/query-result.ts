import type { PostgrestSingleResponse } from '@supabase/supabase-js';

/** The database refused a query or did not answer. */
export class StoreError extends Error {
  override name = 'StoreError';
  readonly code: string;

  constructor({ message, code }: { message: string; code: string }) {
    super(message);
    this.code = code;
  }
}

/** supabase-js returns its errors. This throws them, so that none is read as an empty result. */
export async function resultOf<T>(query: PromiseLike<PostgrestSingleResponse<T>>): Promise<T> {
  const response = await query;
  if (response.error) throw new StoreError(response.error);
  return response.data;
}
