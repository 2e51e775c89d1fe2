import type { Allergen, AllergenStatus } from '../../domain/menu/allergens.ts';
import { anyOf, fold } from '../../domain/menu/fold.ts';
import { ingredientsIn } from '../../domain/menu/ingredient-list.ts';
import { bareWordsOf, dictionary } from '../../domain/menu/vocabulary/dictionary.ts';
import { allergensThatItIs } from '../../domain/menu/vocabulary/plain-foods.ts';
import { CONTAINS, NO, statusInWords, VARIES, type Claim } from './allergen-cells.ts';
import { withPlainLeads } from './cross-contact.ts';
import { statementsIn, type Statement } from './diet-words.ts';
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
  `\\b(?:(?:no|without|sans|sin|sem|senza|ohne|free (?:from|of)|(?:does )?not contain|no contienen?) ${AN_ALLERGEN}|${AN_ALLERGEN} (?:free|frei)(?! range))\\b`,
  'g',
);
const HEDGE = anyOf('not|non|t|options?|available|request|can|ask|except|unless|if|version');
const DENIAL = anyOf('not|non|t|unsuitable|unsafe|avoid');
const LEAD_ALONE = /^(?:may )?(?:contains?|traces?)(?: traces?)?(?: of)?$/;
const LEAD = /^(?:may |pueden? )?(?:cont(?:ains?|ienen?|ener) )?(?:(?:traces?|trazas?) )?/;
const NOTHING_IN_IT = anyOf('contains? (?:no|none)|not contain');

const CLAUSE_END =
  /;|(?<!\d)\.|\.(?!\d)|(?=\b(?:may|but)\b)|(?<!may |not |no )(?=\bcont(?:ains?|ienen?)\b)/i;
const PART_END = /[/|+&)]|(?<!\d),|,(?!\d)|\b(?:and|or|et|y|e|und)\b/i;
const BRACKETS = /[([]((?:[^()[\]]|\([^()]{0,80}\)){1,300})[)\]]/g;
const LESSER_LEAD = /\b(?:may|free from|peut|pueden?|kann)\b|(?<=^|, )traces?\b/i;

/** "May contain" within brackets ends with them, so it is taken out as a clause of its own. */
function clausesOf(cell: string): string[] {
  const bracketed: string[] = [];
  const rest = cell.replace(BRACKETS, (whole, inside: string) => {
    const start = inside.search(LESSER_LEAD);
    if (start < 0) return whole;
    const [before, clause] = [inside.slice(0, start), inside.slice(start)];
    // In "nuts (may contain)" it is said of what stands before.
    if (LEAD_ALONE.test(fold(inside))) return '(traces)';
    if (allergensNamedIn(fold(clause)).length === 0 && !/^may contain/i.test(clause)) return whole;
    bracketed.push(clause);
    return fold(before) ? `(${before})` : '';
  });
  return [rest, ...bracketed].flatMap((text) => text.split(CLAUSE_END));
}

export interface AllergenList {
  claims: Claim[];
  /** What it says of diets, and of the restaurant's own `foods`. */
  said: Statement[];
  unread: string[];
}

/** A cell that lists allergens. "May contain" or "free from" holds until a stop or another such phrase. */
export function readAllergenList(
  written: string,
  usual: AllergenStatus,
  foods: string[] = [],
): AllergenList {
  const list: AllergenList = { claims: [], said: [], unread: [] };
  // The stop in "F. cáscara" ends no sentence.
  const cell = withPlainLeads(written).replace(
    /\b(f|fr|ftos)\. ?(?=c[aá]sc|sec|de |[aà] )/gi,
    '$1 ',
  );
  const foldedCell = fold(cell);
  let running = usual;

  /** Whether it was understood. */
  function readPart(part: string): boolean {
    const folded = foldAllergenText(part);
    const rest = folded.replace(ABSENCE, '').trim();
    const absent = allergensNamedIn(folded.match(ABSENCE)?.join() ?? '');
    const named = allergensNamedIn(rest);
    const stated = statusIn(rest);
    // "No nuts, milk" may mean either, so only "free from" carries a claim of free onward.
    if (folded.startsWith('free from')) running = 'free';
    else if (/^(?:may|traces?|contains?|contienen?|peut|puede|kann)\b/.test(folded))
      running = stated ?? running;

    list.claims.push(
      ...absent.map((allergen): Claim => [allergen, HEDGE.test(rest) ? 'unknown' : 'free']),
      ...named.map((allergen): Claim => [allergen, stated ?? running]),
    );
    if (absent.length + named.length > 0) return true;
    const said = statementsIn(part, foods, running);
    list.said.push(...said);
    return (
      said.length > 0 ||
      stated === 'unknown' ||
      stated === 'removable' ||
      (LEAD_ALONE.test(folded) && !foldedCell.endsWith(folded)) ||
      NO.test(folded) ||
      NOTHING_IN_IT.test(folded)
    );
  }

  /** Whether it is a food that is itself an allergen. To be without octopus says nothing of clams. */
  function readFood(part: string): boolean {
    const status = statusIn(fold(part)) ?? running;
    const allergens = status === 'free' ? [] : allergensOfFood(fold(part).replace(LEAD, ''));
    list.claims.push(...allergens.map((allergen): Claim => [allergen, status]));
    return allergens.length > 0;
  }

  for (const clause of clausesOf(cell)) {
    running = usual;
    for (const entry of ingredientsIn(clause)) {
      const claimCount = list.claims.length;
      const parts = entry
        .split(PART_END)
        .flatMap((text) => (/[\p{L}\d]/u.test(text) ? text.trim() : []));
      // Brackets say where an allergen comes from, as in "milk (cheese, cream)".
      const hasSource = /^[^/|+&(]*\(.*\)$/.test(entry);
      const unread = parts.filter((part) => !readPart(part) && (hasSource || !readFood(part)));
      if (!hasSource || unread.length === 0) list.unread.push(...unread);
      else if (list.claims.length === claimCount || unread.some(isVague)) list.unread.push(entry);
    }
  }
  return list;
}

function allergensOfFood(text: string): Allergen[] {
  const words = bareWordsOf(text);
  const [name] = dictionary().namesAt(words, 0);
  return name?.to === words.length ? allergensThatItIs(name) : [];
}

/** Words that could stand for any allergen, even in brackets. */
const isVague = (text: string) => VARIES.test(fold(text)) || /^\d+$/.test(text);

function statusIn(folded: string): AllergenStatus | undefined {
  if (MAY_CONTAIN.test(folded)) return 'may_contain';
  if (REMOVABLE.test(folded)) return statusInWords(folded);
  if (CONTAINS.test(folded) || DENIAL.test(folded)) return 'contains';
  // "Nut friendly" promises nothing.
  return FREE_OF.test(folded.replace('free range', '')) ? 'unknown' : undefined;
}
