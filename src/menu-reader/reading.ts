import { cleanLine } from '../domain/text.ts';
import type { Allergen, AllergenStatus } from '../domain/menu/allergens.ts';
import type { ComponentKind } from '../domain/menu/component.ts';
import type { Avoidance, Diet } from '../domain/menu/diets.ts';
import { fold } from '../domain/menu/fold.ts';
import type { Kind } from '../domain/menu/item.ts';
import type { NamedPart } from '../domain/menu/named-parts.ts';
import type { Size } from '../domain/menu/sizes.ts';
import { OTHER_FOOD } from '../domain/menu/allergen-words.ts';
import { doubtedByName } from './fields/doubtful-names.ts';
import { looksGarbled } from './fields/garbled.ts';
import { mayMeanTwin } from './fields/may-mean-twin.ts';
import { DOUBTED_BY, type CheckedField, type Origin } from './origin.ts';
import { MenuFileError } from './refusal.ts';
import type { Remark, SkipReason, WarningReason } from './remark.ts';

export const MAX_ITEMS = 5000;

const CODES = /^(?:\d\d?|\p{L})(?:[\s,.-]{1,2}(?:\d\d?|\p{L}))*$/u;

/** Never free: only a manager can say that. What is not listed is unknown. */
type Warnings<Of extends Avoidance> = Partial<Record<Of, Exclude<AllergenStatus, 'free'>>>;

/** What a file says of an item's allergens and diets. */
export interface Stated {
  allergens?: Warnings<Allergen>;
  /** What the file calls the item free of, for a manager to confirm. */
  claimedFree?: Allergen[];
  diets?: Warnings<Diet>;
  claimedDiets?: Diet[];
  /** Offered only on request, as by "VO" or "GFO". As it is served, the item is not free of these. */
  onRequest?: Avoidance[];
}

export interface ImportedItem extends Stated {
  name: string;
  section?: string;
  description?: string;
  descriptionEs?: string;
  /** In an export, the earlier description that the Spanish one was written for. */
  translatedFrom?: string;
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
  sizes?: Size[];
  additions?: Size[];
  country?: string;
  bin?: string;
  glassware?: string;
  garnish?: string;
  method?: string;
  photoFile?: string;
  kind?: Kind;
  /** In a menu that was exported from here. */
  id?: string;
  parts?: NamedPart[];
  /** Its marks apart from its parts', where an export tells them from what staff see. */
  own?: Stated;
  /** Not marked, but suggested by words that are not kept, as in `X - walnut pesto`. */
  doubted?: Allergen[];
  /** The file says something of its allergens that could mean any of them. */
  isUnsure?: true;
  /** Those words. */
  unsureOf?: string;
}

export type ImportedComponent = Omit<ImportedItem, 'kind'> & { kind: ComponentKind };

const quoted = (text: string) => text.slice(0, 120);

const isPriced = ({ price, glassPrice, bottlePrice, sizes }: ImportedItem) =>
  (price ?? glassPrice ?? bottlePrice ?? sizes?.[0]) !== undefined;

/** The items of a file, and whatever else its lines were. A layout fills it in. */
export class Reading {
  readonly items: ImportedItem[] = [];
  /** One for each item, in their order. */
  readonly origins: Origin[] = [];
  readonly components: ImportedComponent[] = [];
  readonly skipped: Remark<SkipReason>[] = [];
  /** Parts that were not understood, of lines that were otherwise read. */
  readonly warnings: Remark<WarningReason>[] = [];
  /** The allergens that the file has a column or a list for. None, if it has neither. */
  allergensWithColumn: Allergen[] = [];
  /** The restaurant's own avoidances that an export brings. */
  foods: string[] = [];
  readonly #firstLines = new Map<string, number>();
  readonly #unsureLines = new Map<number, string>();
  readonly #flags = new Map<number, Set<CheckedField>>();
  #isGarbled = false;

  /** Only an exact repeat is dropped. Items that share just a name are for a manager to settle. */
  add(line: number, item: ImportedItem, componentKind?: ComponentKind, lines = [line]): void {
    const unsureOf = this.#unsureLines.get(line);
    const unsure = unsureOf === undefined ? {} : { isUnsure: true, unsureOf };
    const known = Object.entries({ ...item, ...unsure }).filter(
      ([, value]) => value !== undefined && value !== '',
    );
    const key = JSON.stringify([known, componentKind]);
    const firstLine = this.#firstLines.get(key);
    if (firstLine) return this.skip(line, item.name, { code: 'repeat', firstLine });
    this.#firstLines.set(key, line);
    this.#checkLetters(line, item);
    const kept = { ...Object.fromEntries(known), name: item.name };
    if (componentKind) this.#keep(this.components, { ...kept, kind: componentKind });
    else {
      if (item.doubted ?? (!item.id && mayMeanTwin(item))) this.flag(line, 'allergens');
      const hasTwoPrices = item.glassPrice !== undefined && item.bottlePrice !== undefined;
      if (!item.id)
        for (const field of doubtedByName(item.name, hasTwoPrices)) this.flag(line, field);
      this.#keep(this.items, kept);
      this.origins.push({ lines, needsCheck: [...(this.#flags.get(line) ?? [])] });
    }
  }

  /** Takes in one sheet's reading. Its items that have no section may get its name. */
  include(sheet: Reading, name: string, isSection: boolean): void {
    this.allergensWithColumn = sheet.allergensWithColumn;
    this.foods = sheet.foods;
    for (const item of sheet.items)
      this.#keep(this.items, isSection ? { ...item, section: item.section ?? name } : item);
    for (const origin of sheet.origins) this.origins.push({ ...origin, sheet: name });
    for (const component of sheet.components) this.#keep(this.components, component);
    this.skipAll(sheet.skipped);
    for (const remark of sheet.warnings) this.warnings.push(remark);
  }

  /** One warning is enough, since the cure is the same for the whole file. */
  #checkLetters(line: number, item: ImportedItem): void {
    if (this.#isGarbled) return;
    const garbled = Object.values(item).find(
      (value): value is string => typeof value === 'string' && looksGarbled(value),
    );
    if (garbled === undefined) return;
    this.#isGarbled = true;
    this.warn(line, garbled, { code: 'garbled_letters' });
  }

  #keep<T>(list: T[], entry: T): void {
    if (list.push(entry) > MAX_ITEMS)
      throw new MenuFileError({ code: 'too_many_items', max: MAX_ITEMS });
  }

  skip(line: number, text: string, reason: SkipReason): void {
    this.skipped.push({ line, text, reason });
  }

  /** A skipped line is searched whole, and shown in part. Call it last. */
  shortenSkipped(): void {
    for (const remark of this.skipped) remark.text = quoted(remark.text);
  }

  skipAll(remarks: Remark<SkipReason>[]): void {
    for (const { line, text, reason } of remarks) this.skip(line, text, reason);
  }

  warn(line: number, text: string, reason: WarningReason): void {
    this.warnings.push({ line, text: quoted(text), reason });
    const field = DOUBTED_BY[reason.code];
    if (field) this.flag(line, field);
  }

  /** For what was not read surely. Call it before the line's item is added. */
  flag(line: number, field: CheckedField): void {
    this.#flags.set(line, (this.#flags.get(line) ?? new Set<CheckedField>()).add(field));
  }

  isUnsureOf(line: number): boolean {
    return this.#unsureLines.has(line);
  }

  /** For words about allergens that name none. Call it before the line's item is added. */
  noteUnread(line: number, text: string): void {
    if (OTHER_FOOD.test(fold(text))) return this.warn(line, text, { code: 'allergen_not_tracked' });
    this.doubt(line, text);
    this.warn(line, text, { code: CODES.test(text) ? 'no_allergen_legend' : 'allergen_not_known' });
  }

  /** Leaves the line's item unsure of every allergen, because of those words. Call it before the item is added. */
  doubt(line: number, text: string): void {
    if (!this.#unsureLines.has(line)) this.#unsureLines.set(line, cleanLine(quoted(text)));
    this.flag(line, 'allergens');
  }

  /** The same, for an item that is already added. */
  doubtItem(index: number): void {
    const item = this.items[index];
    if (item) this.amend(index, { unsureOf: item.name, ...item, isUnsure: true }, 'allergens');
  }

  /** For what is learned of an item after it is added, and is to be checked. */
  amend(index: number, item: ImportedItem, field: CheckedField): void {
    this.items[index] = item;
    this.#alsoCheck(index, [field]);
  }

  /** Where most items have a price, one that has none was perhaps not read. Call it after the last is added. */
  flagUnpriced(): void {
    if (this.items.filter(isPriced).length * 2 < this.items.length) return;
    for (const [index, item] of this.items.entries())
      if (!isPriced(item) && !item.id) this.#alsoCheck(index, ['price']);
  }

  /** For a line that adds to an item already read, as a second size does. */
  extend(index: number, line: number, item: ImportedItem): void {
    this.items[index] = item;
    this.origins[index]?.lines.push(line);
    this.#alsoCheck(index, [...(this.#flags.get(line) ?? [])]);
  }

  #alsoCheck(index: number, fields: CheckedField[]): void {
    const origin = this.origins[index];
    if (origin) origin.needsCheck = [...new Set([...origin.needsCheck, ...fields])];
  }
}
