import { MenuFileError } from '../../domain/menu/import/reading.ts';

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

/** `run` matches each stretch of the text that a parser takes in at once, such as a line. */
export function refuseLongRuns(text: string, run: RegExp): void {
  for (const [match] of text.matchAll(run))
    refuseIfOver('characters in one line or cell', match.length);
}
