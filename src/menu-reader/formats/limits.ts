import { MenuFileError } from '../reading.ts';

/** For a whole file. Each is named as its refusal words it. */
const LIMITS = {
  sheets: 1000,
  rows: 100_000,
  columns: 1000,
  cells: 1_000_000,
  characters: 10_000_000,
  'characters in one line or cell': 100_000,
};

export function refuseIfOver(what: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[what]) return;
  throw new MenuFileError(
    `The file has more than ${LIMITS[what].toLocaleString('en-US')} ${what}. Copy just the menu into a new file.`,
  );
}
