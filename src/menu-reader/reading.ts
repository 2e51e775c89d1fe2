import { cleanLine } from '../domain/text.ts';
import type { Allergen, AllergenStatus } from '../domain/menu/allergens.ts';
import { fold } from '../domain/menu/fold.ts';
import type { Kind } from '../domain/menu/item.ts';
import { OTHER_FOOD } from '../domain/menu/allergen-words.ts';

export const MAX_ITEMS = 5000;

export interface ImportedItem {
  name: string;
  section?: string;
  description?: string;
  ingredients?: string;
  price?: number;
  glassPrice?: number;
  bottlePrice?: number;
  producer?: string;
  grapes?: string;
  region?: string;
  vintage?: string;
  style?: string;
  pronunciation?: string;
  tableLine?: string;
  leaveOut?: string;
  pairings?: string;
  startsOn?: string;
  endsOn?: string;
  kind?: Kind;
  /** In a menu that was exported from here. */
  id?: string;
  /** Never free: only a manager can say that. An allergen that is not listed is unknown. */
  allergens?: Partial<Record<Allergen, Exclude<AllergenStatus, 'free'>>>;
  /** What the file calls the item free of, for a manager to confirm. */
  claimedFree?: Allergen[];
  /** Not marked, but suggested by words that are not kept, as in `X - walnut pesto`. */
  doubted?: Allergen[];
  /** The file says something of its allergens that could mean any of them. */
  isUnsure?: true;
  /** Those words. */
  unsureOf?: string;
}

/** A line of the file, and what a manager should know about it. */
export interface Remark {
  line: number;
  text: string;
  reason: string;
}

/** The file cannot be imported. The message is for the person who chose it. */
export class MenuFileError extends Error {
  override name = 'MenuFileError';
}

/** What a reader has found so far. */
export class Reading {
  readonly items: ImportedItem[] = [];
  readonly skipped: Remark[] = [];
  /** Parts that were not understood, of lines that were otherwise read. */
  readonly warnings: Remark[] = [];
  /** The allergens that the file has a column or a list for. None, if it has neither. */
  hasPlaceFor: Allergen[] = [];
  readonly #firstLines = new Map<string, number>();
  readonly #doubtedLines = new Map<number, string>();

  /** Only an exact repeat is dropped. Items that share just a name are for a manager to settle. */
  add(line: number, item: ImportedItem): void {
    const unsureOf = this.#doubtedLines.get(line);
    const doubt = unsureOf === undefined ? {} : { isUnsure: true, unsureOf };
    const known = Object.entries({ ...item, ...doubt }).filter(
      ([, value]) => value !== undefined && value !== '',
    );
    const key = JSON.stringify(known);
    const firstLine = this.#firstLines.get(key);
    if (firstLine) return this.skip(line, item.name, `It repeats line ${firstLine}.`);
    this.#firstLines.set(key, line);
    this.#keep({ ...Object.fromEntries(known), name: item.name });
  }

  /** Takes in one sheet's reading. Its items that have no section get the one given. */
  include({ items, skipped, warnings, hasPlaceFor }: Reading, section?: string): void {
    this.hasPlaceFor = hasPlaceFor;
    for (const item of items)
      this.#keep(section ? { ...item, section: item.section ?? section } : item);
    for (const remark of skipped) this.skipped.push(remark);
    for (const remark of warnings) this.warnings.push(remark);
  }

  #keep(item: ImportedItem): void {
    if (this.items.push(item) > MAX_ITEMS) {
      throw new MenuFileError(
        'The file has more than 5,000 items. Split it, and import each part.',
      );
    }
  }

  skip(line: number, text: string, reason: string): void {
    this.skipped.push({ line, text: text.slice(0, 120), reason });
  }

  warn(line: number, text: string, reason: string): void {
    this.warnings.push({ line, text: text.slice(0, 120), reason });
  }

  /** For words about allergens that name none. Call it before the line's item is added. */
  doubt(line: number, text: string): void {
    if (OTHER_FOOD.test(fold(text)))
      return this.warn(line, text, 'This is not an allergen that we track, so it was left out.');
    if (!this.#doubtedLines.has(line)) this.#doubtedLines.set(line, cleanLine(text.slice(0, 120)));
    this.warn(
      line,
      text,
      'This names no allergen that we know. The item stays in doubt until you confirm each allergen on its own page.',
    );
  }
}
