import type { AllergenStatus } from '../../domain/menu/allergens.ts';
import { anyOf, fold } from '../../domain/menu/fold.ts';
import { CONTAINS, NO, statusInWords, type Claim } from './allergen-cells.ts';
import {
  ALLERGEN_NAMES,
  allergensNamedIn,
  foldAllergenText,
  FREE_OF,
  MAY_CONTAIN,
  REMOVABLE,
} from '../../domain/menu/allergen-words.ts';

const AN_ALLERGEN = `(?:${Object.values(ALLERGEN_NAMES).join('|')})`;

/** A word of absence counts only for the allergen beside it. */
const ABSENCE = new RegExp(
  `\\b(?:(?:no|without|sans|sin|sem|senza|ohne|free (?:from|of)|(?:does )?not contain) ${AN_ALLERGEN}|${AN_ALLERGEN} (?:free|frei)(?! range))\\b`,
  'g',
);
const HEDGE = anyOf('not|non|t|options?|available|request|can|ask|except|unless|if|version');
const DENIAL = anyOf('not|non|t|unsuitable|unsafe|avoid');
const LEAD_ALONE = /^(?:may )?(?:contains?|traces?)(?: traces?)?(?: of)?$/;
const NOTHING_IN_IT = anyOf('contains? (?:no|none)|not contain');

/** A cell that lists allergens. "May contain" or "free from" holds until a stop or another such phrase. */
export function readAllergenList(
  cell: string,
  usual: AllergenStatus,
): { claims: Claim[]; unread: string[] } {
  const claims: Claim[] = [];
  const unread: string[] = [];
  const foldedCell = fold(cell);

  for (const clause of cell.split(/[.;]|(?=\b(?:may|but)\b)|(?<!may |not )(?=\bcontains?\b)/i)) {
    let running = usual;
    for (const part of clause
      .split(/[,/|+&)]|\b(?:and|or|et|y|e|und)\b/i)
      .filter((text) => /[\p{L}\d]/u.test(text))) {
      const folded = foldAllergenText(part);
      const rest = folded.replace(ABSENCE, '').trim();
      const absent = allergensNamedIn(folded.match(ABSENCE)?.join() ?? '');
      const named = allergensNamedIn(rest);
      const stated = statusIn(rest);
      // "No nuts, milk" may mean either, so only "free from" carries a claim of free onward.
      if (folded.startsWith('free from')) running = 'free';
      else if (/^(?:may|traces?|contains?|peut|puede|kann)\b/.test(folded))
        running = stated ?? running;

      claims.push(
        ...absent.map((allergen): Claim => [allergen, HEDGE.test(rest) ? 'unknown' : 'free']),
      );
      claims.push(...named.map((allergen): Claim => [allergen, stated ?? running]));
      const leadsOn = LEAD_ALONE.test(folded) && !foldedCell.endsWith(folded);
      const isHarmless =
        stated === 'unknown' ||
        stated === 'removable' ||
        leadsOn ||
        NO.test(folded) ||
        NOTHING_IN_IT.test(folded);
      if (absent.length + named.length === 0 && !isHarmless) unread.push(part.trim());
    }
  }
  return { claims, unread };
}

function statusIn(folded: string): AllergenStatus | undefined {
  if (MAY_CONTAIN.test(folded)) return 'may_contain';
  if (REMOVABLE.test(folded)) return statusInWords(folded);
  if (CONTAINS.test(folded) || DENIAL.test(folded)) return 'contains';
  // "Nut friendly" promises nothing.
  return FREE_OF.test(folded.replace('free range', '')) ? 'unknown' : undefined;
}
