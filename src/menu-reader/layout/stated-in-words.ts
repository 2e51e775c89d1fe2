// What a name, a description or a recipe says outright of allergens. One that mentions butter marks nothing.
import { allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import type { Allergen } from '../../domain/menu/allergens.ts';
import { fold } from '../../domain/menu/fold.ts';
import { lettersIn, spelledOut, splitNumbersOff, type MarksKey } from '../fields/allergen-codes.ts';
import { readAllergenList, type AllergenList } from '../fields/allergen-list.ts';
import { bareAllergens } from '../fields/bare-allergens.ts';
import { splitCrossContact, withPlainLeads } from '../fields/cross-contact.ts';

/** "Allergens:", "Allergy advice:" or "Alérg.:". */
export const LISTED =
  /\b(?:(?:informaci[oó]n|aviso) (?:de|sobre) )?(?:allergens?|allerg(?:y|ies)|al[eé]rgenos?|alergias?|all?[eé]rg\.?)(?: (?:advice|info\.?|information|warning|alert|notes?|notice|present))?(?: ?:| [-–—](?= ))/i;
const CONTAINS = /(?:\b(?:does not|not|no) )?\b(?:contains?|contienen?)\b/i;
export const WARNING = new RegExp(
  String.raw`\b(?:(?:does not|not|no) )?(?:${LISTED.source}|(?:may )?contains?\b|contienen?\b)`,
  'i',
);
const BRACKETS = / ?[([]((?:[^()[\]]|\([^()]{0,80}\)){1,300})[)\]]/g;
const SAYS_ABSENT =
  /(?:free(?: from| of)?|without|\bno|\bsin|contains?|contener|traces(?: of)?):?$/i;
/** In "(milk, egg, coconut)" the others do not hide the allergens. */
const SHARE_IN_BRACKETS = 1 / 2;

export const listOf = (text: string, { codes, foods }: MarksKey) =>
  readAllergenList(spelledOut(text.replace(LISTED, 'Allergens:'), codes), 'contains', foods);

export const containing = (allergens: Allergen[]): AllergenList => ({
  claims: allergens.map((allergen) => [allergen, 'contains']),
  said: [],
  unread: [],
});

/** What brackets state, as in "(contains milk)" or "(milk, egg)", and the text without those that warn. */
export function listsInBrackets(text: string, key: MarksKey) {
  const lists: AllergenList[] = [];
  if (!/[([]/.test(text)) return { lists, rest: text };
  const plain = withPlainLeads(text);
  // In "may contain nuts (almonds)" the brackets belong to the warning.
  const warningAt = plain.replace(BRACKETS, ({ length }) => ' '.repeat(length)).search(WARNING);
  const rest = plain.replace(BRACKETS, (whole, inside: string, at: number) => {
    if (inside.search(WARNING) === 0) {
      const list = listOf(inside, key);
      // "(contains three scoops)" is no warning.
      if (list.claims.length + list.said.length === 0) return whole;
      lists.push(list);
      return '';
    }
    if (
      (warningAt < 0 || at < warningAt) &&
      !SAYS_ABSENT.test(plain.slice(Math.max(0, at - 12), at))
    )
      lists.push(containing(bareAllergens(inside, SHARE_IN_BRACKETS)));
    return whole;
  });
  return { lists, rest };
}

/** The allergen numbers and letters in some texts. Those that the menu does not explain are unread, as one. */
export function listOfCodes(texts: string[], key: MarksKey): AllergenList {
  const written = texts.flatMap((text) => {
    // "May contain (7)" is no plain 7.
    const { rest } = splitCrossContact(text);
    return [...splitNumbersOff(rest, key).numbers, ...lettersIn(rest, key)];
  });
  const codes = [...new Set(written)];
  const unexplained = codes.filter((code) => !key.codes.has(code.toLowerCase()));
  return {
    ...containing(codes.flatMap((code) => key.codes.get(code.toLowerCase()) ?? [])),
    unread: unexplained.length > 0 ? [unexplained.join(', ')] : [],
  };
}

export const listsOfCrossContact = (text: string, key: MarksKey) =>
  splitCrossContact(text).warnings.map((warning) => listOf(warning, key));

/** A till has no field for allergens, so they are often written at the end of the description. */
export function listsInDescription(description: string, key: MarksKey): AllergenList[] {
  const start = description.search(LISTED);
  if (start < 0) return sentencesThatWarn(splitCrossContact(description).rest, key);
  const noted = description.slice(start).replace(LISTED, '');
  // The sentences after the list may be about anything.
  const { unread } = listOf(noted.split(/\.(?!\d)/, 1).join(), key);
  return [{ ...listOf(noted, key), unread }];
}

/** "Contains nuts", and not "contains three scoops". */
function sentencesThatWarn(text: string, key: MarksKey): AllergenList[] {
  if (!CONTAINS.test(text)) return [];
  return text.split(/[.;()]/).flatMap((sentence) => {
    const [lead = ''] = CONTAINS.exec(sentence) ?? [];
    const warning = sentence.slice(sentence.search(CONTAINS));
    const firstWords = fold(warning.slice(lead.length)).split(' ', 3).join(' ');
    const isWarning = /^cont/i.test(lead) && allergensNamedIn(firstWords).length > 0;
    return isWarning ? { ...listOf(warning, key), unread: [] } : [];
  });
}
