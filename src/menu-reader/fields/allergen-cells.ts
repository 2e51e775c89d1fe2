import { PAIRED_ALLERGENS } from '../../domain/menu/allergen-rules.ts';
import {
  ALLERGENS,
  mostSevere,
  type Allergen,
  type AllergenStatus,
} from '../../domain/menu/allergens.ts';
import { anyOf, exactly, fold } from '../../domain/menu/fold.ts';
import { hintsIn } from '../../domain/menu/vocabulary/hints.ts';
import { foldAllergenText, MAY_CONTAIN, REMOVABLE } from '../../domain/menu/allergen-words.ts';
import type { ImportedItem } from '../reading.ts';
import { warnsOfCrossContact } from './cross-contact.ts';

/** What a file says of one allergen. Here `free` is only its claim. */
export type Claim = [Allergen, AllergenStatus];

/** What a file says that its own marks mean, as in `X=Contains O=Removable`. */
export type Legend = Map<string, AllergenStatus>;

export const LEGEND_ENTRY =
  /(?<=^|[\s,;(])([^\s=,;(]{1,3}) ?= ?([^=,;)]*?)(?= [^\s=]{1,3} ?=|[,;)]|$)/g;

// In more languages than we read, since a manager can say what any chart's columns hold.
export const YES = exactly(
  fold(
    'x y yes true 1 oui si ja sim tak ano igen evet kyllä da ναι да так はい あり 有 是',
  ).replaceAll(' ', '|'),
);
export const NO = exactly(
  fold(
    'n no false 0 none nil non nein aucun ninguno keine não nie ne nem nee nej nei hayır όχι нет ні いいえ なし 無 否',
  ).replaceAll(' ', '|'),
);
const PLAINLY_FREE = exactly(
  '(?:(?!not |non |t )\\w+ ){0,2}free|free (?:from|of)(?: \\w+){0,2}|does not contain|absent|not present',
);
const UNSURE = anyOf('unknown|unsure|ask|check|tb[acd]|n a');
/** Said of the dish, whichever allergen it stands under. */
export const VARIES = anyOf('varies|daily|seasonal|rotating');
export const CONTAINS = anyOf('contains?|present|contient|contiene|enthalt');

export function statusInWords(folded: string): AllergenStatus | undefined {
  if (NO.test(folded) || PLAINLY_FREE.test(folded)) return 'free';
  if (MAY_CONTAIN.test(folded) || warnsOfCrossContact(folded)) return 'may_contain';
  if (REMOVABLE.test(folded))
    return anyOf('not|cannot|can t|non').test(folded) ? 'contains' : 'removable';
  if (CONTAINS.test(folded) || YES.test(folded)) return 'contains';
  return UNSURE.test(folded) || VARIES.test(folded) ? 'unknown' : undefined;
}

export function readLegend(texts: string[]): Legend {
  // A key may leave out its equals signs, as in `Key: ● contains ○ may contain`.
  const spelledOut = (text: string) =>
    /^(?:key|legend)\b/i.test(text)
      ? text.replace(/([\p{So}\p{Sm}*](?<!=)) (?=\p{L})/gu, '$1=')
      : text;
  const entries = texts.flatMap((text) => [...spelledOut(text).matchAll(LEGEND_ENTRY)]);
  return new Map(
    entries.flatMap(([, mark = '', meaning = '']) => {
      const status = statusInWords(fold(meaning));
      return status ? [[mark.toLowerCase(), status]] : [];
    }),
  );
}

/** A cell under an allergen's name. A mark that nobody explained counts as contains. */
export function readMark(cell: string, legend: Legend): AllergenStatus | undefined {
  if (/^[-–—.]*$/.test(cell) && !legend.has(cell)) return undefined;
  const [firstWord = ''] = cell.toLowerCase().split(/[\s:(-]/);
  const explained = legend.get(cell.toLowerCase()) ?? legend.get(firstWord);
  if (explained) {
    // "N - but shared fryer" says more than its mark.
    const warns =
      MAY_CONTAIN.test(fold(cell.slice(firstWord.length))) && !legend.has(cell.toLowerCase());
    return warns ? mostSevere(explained, 'may_contain') : explained;
  }
  if (/^\?+$/.test(cell)) return 'unknown';
  return firstWord === 'x' ? 'contains' : (statusInWords(fold(cell)) ?? 'contains');
}

/** A cell under a heading such as "gluten-free". It never makes anything contain the allergen. */
export function readFreeMark(cell: string): AllergenStatus | undefined {
  const folded = foldAllergenText(cell);
  if (YES.test(folded) || PLAINLY_FREE.test(folded) || /^[✓✔✅]/u.test(cell)) return 'free';
  // Said outright, so that a "no" withdraws an earlier confirmation.
  return folded ? 'unknown' : undefined;
}

/** Adds a row's claims up. A claim of free is set aside, and leaves its allergen unknown. */
export function settleClaims(claims: Claim[]): Pick<ImportedItem, 'allergens' | 'claimedFree'> {
  const settled = new Map<Allergen, AllergenStatus>();
  for (const [allergen, status] of claims)
    settled.set(allergen, mostSevere(status, settled.get(allergen) ?? status));

  const entries = [...settled].sort(([a], [b]) => ALLERGENS.indexOf(a) - ALLERGENS.indexOf(b));
  const claimedFree = entries
    .filter(([, status]) => status === 'free')
    .map(([allergen]) => allergen);
  const allergens = entries.map(
    ([allergen, status]) => [allergen, status === 'free' ? 'unknown' : status] as const,
  );
  return {
    allergens: entries.length > 0 ? Object.fromEntries(allergens) : undefined,
    claimedFree: claimedFree.length > 0 ? claimedFree : undefined,
  };
}

/** What the words suggest beyond the claims. A claim's paired allergen has a rule of its own. */
export function suggestedBy(words: string[], claims: Claim[]): Allergen[] | undefined {
  const spokenOf = new Set(claims.flatMap(([allergen]) => [allergen, PAIRED_ALLERGENS[allergen]]));
  const suggested = hintsIn(words)
    .map(({ allergen }) => allergen)
    .filter((allergen) => !spokenOf.has(allergen));
  return suggested.length > 0 ? [...new Set(suggested)] : undefined;
}
