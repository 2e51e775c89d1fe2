import { MenuFileError, type Limit } from '../refusal.ts';

export const MEGABYTE = 1024 * 1024;
export const MAX_MEGABYTES = 5;

/** For a whole file. */
const LIMITS: Record<Limit, number> = {
  sheets: 1000,
  rows: 100_000,
  columns: 1000,
  cells: 1_000_000,
  characters: 10_000_000,
  line_length: 100_000,
};

export function refuseIfOver(limit: Limit, count: number): void {
  const max = LIMITS[limit];
  if (count > max) throw new MenuFileError({ code: 'over_limit', limit, max });
}

/** Call it with a file's size before its bytes are fetched. */
export function refuseIfTooLarge(byteCount: number): void {
  if (byteCount > MAX_MEGABYTES * MEGABYTE)
    throw new MenuFileError({ code: 'too_large', megabytes: MAX_MEGABYTES });
}
