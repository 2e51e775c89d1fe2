// What a name, a description or a recipe says outright of allergens. One that mentions butter marks nothing.
import { allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import { fold } from '../../domain/menu/fold.ts';
import { lettersIn, spelledOut, splitNumbersOff, type MarksKey } from '../fields/allergen-codes.ts';
import { readAllergenList, type AllergenList } from '../fields/allergen-list.ts';
import { splitCrossContact } from '../fields/cross-contact.ts';

const LISTED = /\b(?:allergens?|al[eé]rgenos?):/i;
const CONTAINS = /(?:\b(?:does not|not|no) )?\b(?:contains?|contienen?)\b/i;

export const listOf = (text: string, { codes, foods }: MarksKey) =>
  readAllergenList(spelledOut(text, codes), 'contains', foods);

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
    claims: codes
      .flatMap((code) => key.codes.get(code.toLowerCase()) ?? [])
      .map((allergen) => [allergen, 'contains']),
    said: [],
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
  return text.split(/[.;()]/).flatMap((sentence) => {
    const [lead = ''] = CONTAINS.exec(sentence) ?? [];
    const warning = sentence.slice(sentence.search(CONTAINS));
    const firstWords = fold(warning.slice(lead.length)).split(' ', 3).join(' ');
    const isWarning = /^cont/i.test(lead) && allergensNamedIn(firstWords).length > 0;
    return isWarning ? { ...listOf(warning, key), unread: [] } : [];
  });
}
