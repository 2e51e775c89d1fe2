import { ALLERGENS } from '../../domain/menu/allergens.ts';
import { isDiet, type Avoidance } from '../../domain/menu/diets.ts';
import { headingOf, SHOWN_AS } from '../../domain/menu/export-words.ts';
import { exactly, fold } from '../../domain/menu/fold.ts';
import { hintsIn } from '../../domain/menu/vocabulary/hints.ts';
import { suggestedBy, type Claim } from '../fields/allergen-cells.ts';
import { readAllergenList } from '../fields/allergen-list.ts';
import { splitCrossContact } from '../fields/cross-contact.ts';
import { readFoodMark, readSuitsMark, settleStatements } from '../fields/diet-cells.ts';
import { claimedIn, readDietList, splitMarksOff, type DietKey } from '../fields/diet-marks.ts';
import type { Statement } from '../fields/diet-words.ts';
import type { Row } from '../formats/content.ts';
import type { ImportedItem, Reading, Stated } from '../reading.ts';
import { fieldIn, indexOfField, type Column, type TableKey } from './column.ts';
import { rowAllergens } from './row-allergens.ts';

const SAYS_NOTHING = exactly('|n a|na|no|none|nil|yes');

/** All that one row of a table says of allergens and diets. `item` is the rest of the row. */
export function rowMarks(row: Row, key: TableKey, item: ImportedItem, reading: Reading) {
  const entriesOf = (field: 'claims' | 'ownMarks') =>
    (row.cells[indexOfField(key.columns, field)] ?? '')
      .split(';')
      .map((entry) => entry.trim().toLowerCase());
  const [waiting, ownMarks] = [entriesOf('claims'), entriesOf('ownMarks')];
  const claims = key.columns
    .flatMap(avoidancesUnder)
    .filter((one) => waiting.includes(nameOf(one)));

  const { doubted, ...stated } = statedIn(row, key, item, reading);
  if (!ownMarks.some(Boolean)) return { ...withClaims(stated, claims), doubted };
  const own = withClaims(statedIn(withOwnMarks(row, key.columns, ownMarks), key, item), claims);
  return { ...withClaims(stated, claims), doubted, own };
}

function statedIn(row: Row, key: TableKey, item: ImportedItem, reading?: Reading) {
  const { line, cells, asLists = cells } = row;
  // What we exported is read as it stands, and the V of a wine's name is a number.
  const description = item.id ? '' : (item.description ?? '');
  const name =
    item.id || ((item.grapes || item.producer) && !/[)\]]$/.test(item.name)) ? '' : item.name;
  const onUnread = (text: string) => reading?.noteUnread(line, text);
  const { claims, said, otherWords } = rowAllergens(row, key, item, onUnread);

  for (const [index, cell] of asLists.entries()) {
    const column = key.columns[index];
    if (cell && column?.holds === 'diet') {
      const mark =
        column.meaning === 'suits'
          ? readSuitsMark(cell, column.diet)
          : readFoodMark(cell, column.diet, key.legend);
      if (mark) said.push([column.diet, mark]);
    } else if (cell && fieldIn(column) === 'dietary') {
      const listed = dietList(splitCrossContact(cell).rest, key.dietKey);
      for (const text of listed.unread) reading?.warn(line, text, { code: 'diet_not_known' });
      otherWords.push(...listed.unread);
      said.push(...listed.said);
      claims.push(...listed.claims);
    } else if (fieldIn(column) === 'price' && /\d/.test(cell)) {
      said.push(...claimedIn(splitMarksOff(cell, key.dietKey).marks, key.dietKey));
    }
  }
  said.push(...claimedIn(name, key.dietKey), ...claimedIn(description, key.dietKey));
  otherWords.push(...hiddenByWrapping(row, key.columns, item));
  return { ...settleStatements(claims, said), doubted: suggestedBy(otherWords, claims) };
}

/** "Almond" above "milk" was read as one thing that wraps. It may have been two. */
function hiddenByWrapping({ asLists }: Row, columns: Column[], item: ImportedItem): string[] {
  if (!asLists) return [];
  const fields = ['ingredients', 'description'] as const;
  const seen = hintsIn(fields.map((field) => item[field] ?? '')).map(({ allergen }) => allergen);
  return hintsIn(
    fields.map((field) => splitCrossContact(asLists[indexOfField(columns, field)] ?? '').rest),
  ).flatMap(({ allergen, word }) => (seen.includes(allergen) ? [] : word));
}

/** A column of diets may warn of allergens too, in any words. */
function dietList(
  cell: string,
  key: DietKey,
): { said: Statement[]; claims: Claim[]; unread: string[] } {
  const { said, unread } = readDietList(cell, key);
  const rest = unread.filter((text) => !SAYS_NOTHING.test(fold(text)));
  const claimsIn = (text: string) => readAllergenList(text, 'contains').claims;
  return {
    said,
    claims: rest.flatMap(claimsIn),
    unread: rest.filter((text) => claimsIn(text).length === 0),
  };
}

const nameOf = (avoidance: Avoidance) => headingOf(avoidance).toLowerCase();

function avoidancesUnder(column: Column | undefined): Avoidance[] {
  if (column?.holds === 'diet') return [column.diet];
  return column?.holds === 'marks' ? column.allergens : [];
}

/** A cell that no longer shows what was exported has been edited, and then it is the dish's own mark. */
function withOwnMarks({ line, cells }: Row, columns: Column[], ownMarks: string[]): Row {
  const asOwn = (cell: string, index: number) => {
    const [avoidance] = avoidancesUnder(columns[index]);
    if (!avoidance) return cell;
    const [start, end] = [`${nameOf(avoidance)}: `, SHOWN_AS + cell.toLowerCase()];
    const entry = ownMarks.find((text) => text.startsWith(start) && text.endsWith(end));
    return entry?.slice(start.length, -end.length) ?? cell;
  };
  return { line, cells: cells.map(asOwn) };
}

/** A claim that waits is exported as unknown, and named in a column of its own. */
function withClaims(stated: Stated, claims: Avoidance[]): Stated {
  const { allergens, diets, claimedFree = [], claimedDiets = [], onRequest } = stated;
  const waiting = claims.filter(
    (one) => (isDiet(one) ? diets?.[one] : allergens?.[one]) === 'unknown',
  );
  const free = ALLERGENS.filter((one) => claimedFree.includes(one) || waiting.includes(one));
  const suited = [...claimedDiets, ...waiting.filter(isDiet)];
  return {
    allergens,
    claimedFree: free.length > 0 ? free : undefined,
    diets,
    claimedDiets: suited.length > 0 ? suited : undefined,
    onRequest,
  };
}
