import { MenuFileError, type Limit } from '../refusal.ts';

export const MEGABYTE = 1024 * 1024;
export const MAX_MEGABYTES = 5;
/** For a file that may hold pictures, such as a PDF or a photo. */
export const MAX_PRINTED_MEGABYTES = 50;
/** No file of any kind is larger. */
export const MAX_BYTES = MAX_PRINTED_MEGABYTES * MEGABYTE;
/** Of a PDF, or photos chosen together. */
export const MAX_PAGES = 60;
export const MAX_MEGAPIXELS = 80;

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

export function refuseIfTooLarge(byteCount: number): void {
  if (byteCount > MAX_MEGABYTES * MEGABYTE)
    throw new MenuFileError({ code: 'too_large', megabytes: MAX_MEGABYTES });
}

export function refuseIfTooLargeInPrint(byteCount: number): void {
  if (byteCount > MAX_BYTES)
    throw new MenuFileError({ code: 'too_large_printed', megabytes: MAX_PRINTED_MEGABYTES });
}

export function refuseIfTooManyPages(count: number): void {
  if (count > MAX_PAGES) throw new MenuFileError({ code: 'too_many_pages', max: MAX_PAGES });
}

export function refuseIfTooManyPixels(count: number): void {
  if (count > MAX_MEGAPIXELS * 1_000_000)
    throw new MenuFileError({ code: 'too_many_pixels', max: MAX_MEGAPIXELS });
}
