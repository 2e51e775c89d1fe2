import { allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import { anyOf, fold } from '../../domain/menu/fold.ts';

// English and Spanish.
const MADE = 'made|prepared|produced|processed|manufactured|packed|packaged|baked|cooked|fried';
const PREMISES = 'kitchens?|facility|facilities|factory|bakery|premises|environment';
const PLACE = `${PREMISES}|area|plant|site|equipment|lines?|fryers?`;
/** "Fried in oil that contains peanuts" is the recipe, unless the oil is shared. */
const SHARED_PLACE =
  `(?:${MADE}) (?:in|on|with|using) (?:(?:an?|the|our) )?(?:(?:same|shared) (?:oil|grill|${PLACE})|${PLACE}) ` +
  '(?:(?:that|which) (?:(?:also|is|are|may) ){0,2}(?:handles?|process(?:es)?|uses?|contains?|has|makes?|prepares?|cooks?|fries|used for)|' +
  '(?:also )?(?:handling|processing|using|containing|used for|shared with)|where(?: we (?:also )?(?:use|handle))?|in which|as)';
const SHARED =
  `(?:(?:${MADE}) (?:in|on) (?:an? |the )?)?shared (?:oil|grill|${PLACE}) with|` +
  `(?:${MADE}) in (?:an?|the|our) (?:${PREMISES}) with|(?:made|prepared|produced|processed) alongside|` +
  `(?:(?:our|the|this) )?(?:${PREMISES}) (?:(?:that|which) )?(?:also )?(?:handles|processes|uses)`;
const LUGAR_COMPARTIDO =
  '(?:elaborad|preparad|hech|fabricad|producid|envasad|cocinad|frit)[oa]s? en (?:(?:una?|el|la|las) )?(?:mism[oa]s? )?' +
  '(?:cocinas?|instalaci[oó]n(?:es)?|obrador|f[aá]brica|planta|l[ií]neas?|equipos?|freidora|(?<=mismo )aceite) ' +
  '(?:donde|(?:en (?:la|el|las|los) )?que)(?: (?:tambi[eé]n|se)){0,2}(?: (?:manipula|procesa|utiliza|usa|maneja|elabora|trabaja|fr[ií]e)n?(?: con)?| hay)?';
const TRACES =
  '(?:(?:may|might|could|can)(?: also)? (?:contain|have)|pueden? (?:contener|tener|llevar)|contains?|contienen?|possible|posibles?) (?:traces?(?: amounts)?|trazas)(?: of| de)?|' +
  '(?:may|might|could)(?: also)? contains?|pueden? contener|(?<!\\p{L} )(?:traces? of|trazas(?: de)?|traces(?=:))|' +
  'may (?:have )?(?:come|been) in(?:to)? contact with|(?:(?:possible|risk of) )?cross[ -]?conta(?:ct|mination) (?:with|from)|contaminaci[oó]n cruzada con';

const LEAD = new RegExp(
  `\\b(?:${SHARED_PLACE}|${SHARED}|${LUGAR_COMPARTIDO}|${TRACES})(?!\\p{L})`,
  'giu',
);
const ARE_HANDLED = / (?:are|is|may be)(?: also)? (?:handled|present|used|processed|prepared)\b/gi;
/** With no full stop that shortens a word, as in "F. cáscara". */
const SENTENCE = /^(?:\([^()]*\)|\b\p{L}\.|[^.;!()[\]])*/u;
const ABOUT_ALLERGENS = anyOf('allergens?|alergenos?');
const MAX_SENTENCE = 400;

/** "Made in a kitchen that handles nuts" as "may contain nuts". */
export function withPlainLeads(text: string): string {
  const plain = text.replace(LEAD, (lead, at: number) =>
    /^:? ?[([]?[\p{L}\d]/u.test(text.slice(at + lead.length, at + lead.length + 4))
      ? 'may contain'
      : lead,
  );
  return plain === text ? text : plain.replace(ARE_HANDLED, '');
}

export const warnsOfCrossContact = (text: string) => text.search(LEAD) >= 0;

const namesAllergen = (text: string) =>
  allergensNamedIn(fold(text)).length > 0 ||
  ABOUT_ALLERGENS.test(fold(text)) ||
  /^\W*\d/.test(text);

/** The warnings of cross-contact among other words, and those words without them. */
export function splitCrossContact(text: string): { rest: string; warnings: string[] } {
  const warnings: string[] = [];
  // `matchAll` copies its pattern, which costs more than searching a cell.
  if (!warnsOfCrossContact(text)) return { rest: text, warnings };
  const kept: string[] = [];
  let end = 0;
  for (const { index, 0: lead } of text.matchAll(LEAD)) {
    const from = index + lead.length;
    const named = index < end ? '' : namedAfter(text.slice(from, from + MAX_SENTENCE));
    if (!named) continue;
    warnings.push(lead + named);
    kept.push(text.slice(end, index));
    end = from + named.length;
  }
  return { rest: end === 0 ? text : joined([...kept, text.slice(end)]), warnings };
}

/** In "may contain nuts, eggs, sugar" the ingredients carry on after the nuts. */
function namedAfter(text: string): string {
  const entries = (SENTENCE.exec(text)?.[0] ?? '').split(/,(?![^(]*\))/);
  const [first = ''] = entries;
  if (entries.every(namesAllergen)) return entries.join();
  if (entries.length > 1 && /\b(?:and|or|y|o)\b/i.test(entries.at(-1) ?? ''))
    return entries.some(namesAllergen) ? entries.join() : '';
  return namesAllergen(first) ? first : '';
}

/** Without the brackets and stops that a warning leaves behind. */
function joined(pieces: string[]): string {
  return pieces
    .join('\0')
    .replace(/ ?[([]\0\.?[)\]]/g, '')
    .replace(/(?:[,;.*:–—-] ?){0,2} ?(?:(?:this (?:dish|product|item)|and|but|y) )?\0/gi, '')
    .replace(/^[\s,;.]+/, '')
    .trim();
}
