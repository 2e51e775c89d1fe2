// What each look of mark comes to, in words that a spreadsheet would have.
import type { AllergenStatus } from '../../../domain/menu/allergens.ts';
import { most } from '../../most.ts';
import type { Mark } from './cells.ts';
import { explained, type KeyEntry } from './key.ts';
import { CROSS, DOT, NO, TICK, YES } from './signs.ts';

export interface Meaning {
  status: AllergenStatus;
  isSure: boolean;
}

export const STATUS_WORDS: Record<AllergenStatus, string> = {
  contains: 'Yes',
  may_contain: 'May contain',
  removable: 'Removable',
  unknown: '?',
  free: 'No',
};

const isPlain = ({ sign }: Mark) => [TICK, CROSS, DOT, YES].some((plain) => plain.test(sign));
const distinct = (marks: Mark[]) => [...new Map(marks.map((mark) => [mark.look, mark])).values()];
/** With more looks than this, no key is of use. */
const MAX_LOOKS = 200;

/**
 * By look, for the marks in each column of allergens. One that is not explained counts as contains,
 * which is sure only where no other could be the one that means it. A faint dot that only fills the
 * cells between ticks has no meaning.
 */
export function meaningsOf(columns: Mark[][], key: KeyEntry[]): Map<string, Meaning> {
  const all = columns.flat();
  const filler = most(all, ({ sign }) => sign === '·') && all.some(({ sign }) => sign !== '·');
  const marks = distinct(all).filter(({ sign }) => !filler || sign !== '·');
  const isBinary = marks.some(({ sign }) => sign === '1');
  const known = new Map<string, AllergenStatus>();
  for (const mark of marks) {
    const said = marks.length > MAX_LOOKS ? undefined : explained(mark, marks, key);
    const isNo = NO.test(mark.sign) || (isBinary && mark.sign === 'O');
    const status = said ?? (isNo ? 'free' : mark.sign === '?' ? 'unknown' : undefined);
    if (status) known.set(mark.look, status);
  }
  const open = marks.filter(({ look }) => !known.has(look));
  const isTaken = [...known.values()].includes('contains');
  const plain = open.filter(isPlain);
  const icons = iconsIn(
    columns.map((column) => distinct(column).filter(({ look }) => !known.has(look))),
  );
  const hasTicks = marks.some(
    ({ sign, look }) => TICK.test(sign.replace(/[()[\]]/g, '')) && known.get(look) !== 'free',
  );
  // Beside ticks, a cross may say "has it" or "has not". Most dishes lack most allergens.
  const isAmbiguous = ({ sign }: Mark) => hasTicks && CROSS.test(sign);
  const isMostlyCrosses = most(all, isAmbiguous);
  const isSure = (mark: Mark) =>
    icons.has(mark.look) ||
    (YES.test(mark.sign) && open.filter(({ sign }) => sign === mark.sign).length === 1) ||
    (!isTaken &&
      (isPlain(mark) ? plain.length === 1 : open.length === 1 && !/[*(#†‡^]|^M/.test(mark.sign)));
  return new Map(
    marks.map((mark): [string, Meaning] => {
      const status = known.get(mark.look);
      if (status) return [mark.look, { status, isSure: true }];
      if (isAmbiguous(mark))
        return [mark.look, { status: isMostlyCrosses ? 'unknown' : 'contains', isSure: false }];
      return [mark.look, { status: 'contains', isSure: isSure(mark) }];
    }),
  );
}

/** Some charts tick each column with its allergen's own icon or colour. */
function iconsIn(columns: Mark[][]): Set<string> {
  const used = columns.filter(({ length }) => length > 0);
  const alone = used.flatMap((looks) => (looks.length === 1 ? looks : []));
  const own = distinct(alone);
  const isByColumn =
    own.length > 2 && own.length > 0.6 * alone.length && most(used, ({ length }) => length === 1);
  const shared = new Set(
    used.flatMap((looks) => (looks.length > 1 ? looks.map(({ look }) => look) : [])),
  );
  return new Set(isByColumn ? own.map(({ look }) => look).filter((look) => !shared.has(look)) : []);
}

/** Under "Vegan" or "Gluten-free", a mark is a claim, so one that could mean no claims nothing. */
export function claimWords(mark: Mark, inClaims: Set<string>, hasTicks: boolean): string {
  if (CROSS.test(mark.sign)) return hasTicks ? 'No' : 'Yes';
  if (isPlain(mark)) return 'Yes';
  if (/\p{L}/u.test(mark.sign)) return mark.sign;
  return inClaims.size === 1 ? 'Yes' : '?';
}
