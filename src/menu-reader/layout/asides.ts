import { allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import { anyOf, fold } from '../../domain/menu/fold.ts';
import { warnsOfCrossContact } from '../fields/cross-contact.ts';
import type { SkipReason } from '../remark.ts';
import { isContactDetails } from './contact-details.ts';
import { LISTED } from './stated-in-words.ts';

// English and Spanish. Each is a phrase that no dish's name or description has.
const SMALL_PRINT = anyOf(
  [
    'consum(?:ing|ption of) (?:of )?(?:raw|under ?cooked)|food ?borne|(?:may be|are) (?:served|cooked) (?:raw|under ?cooked|to order and)',
    'gratuit(?:y|ies)|service (?:charge|fee)|service (?:is )?(?:not )?included|corkage|split (?:plate|checks?)|parties of \\w+ or (?:more|larger)',
    'prices? (?:\\w+ ){0,3}(?:includes?|inclusive|excludes?|subject)|subject to (?:change|availability)|(?:vat|tax|taxes) (?:is |are )?(?:not )?included|sales tax',
    '(?:inform|tell|alert|notify|advise) (?:your|our|a|the|us)(?: \\w+){0,3} (?:server|waiter|staff|team)|(?:inform|tell|alert|notify) your server|let (?:us|your server|our \\w+) know',
    '(?:you|your party) (?:have|has|suffers? from) (?:\\w+ ){0,4}(?:allerg(?:y|ies)|intolerances?|dietary)|allerg(?:y|ies) (?:or|and) intolerances?|allergen information',
    '(?:cannot|can not|can t|unable to) guarantee|we accept (?:\\w+ ){0,3}(?:cards?|cash|visa)|drink responsibly|all rights reserved|adults need around',
    'iva (?:no )?incluido|(?:incluyen?|con|mas) (?:el )?iva|precios (?:\\w+ ){0,2}(?:incluyen|sujetos|en (?:euros|pesos|moneda))|propinas?|cargo por servicio',
    '(?:informe|avise|comunique\\w*|consulte|pregunte) (?:a|al|con) (?:su |nuestro |nuestros |el )?(?:personal|camareros?|meseros?|equipo)|alguna (?:alergia|intolerancia)|alergias? (?:o|e|y) intolerancias?',
    'consumo de (?:\\w+ ){1,4}crud[oa]s|no podemos garantizar|hojas? de reclamacion(?:es)?|informacion (?:de|sobre) alergenos',
  ].join('|'),
);
const PAGE_NUMBER =
  /^(?:(?:page|p[aá]gina|p[aá]g\.?|p\.) ?\d{1,3}(?: ?(?:of|de|\/) ?\d{1,3})?|\d{1,3} (?:of|de) \d{1,3}|[-–—] ?\d{1,3} ?[-–—])$/i;
const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|' +
  'enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre)';
const WEEKDAY = '(?:[a-z]{3,6}day|lunes|martes|miercoles|jueves|viernes|sabado|domingo)';
const DATED = '(?:(?:last )?(?:updated|revised|printed|actualizad[oa]) (?:on |el )?)?';
const DAY = '\\d\\d?(?:st|nd|rd|th)?';
/** "Mayo 2" is a sauce, so a date has its year or its weekday. */
const DATE = new RegExp(
  `^${DATED}(?:(?:${WEEKDAY} )?(?:${DAY} (?:de |of )?)?${MONTH} (?:${DAY} )?(?:de )?20\\d\\d|${WEEKDAY} (?:${DAY} (?:de |of )?${MONTH}|${MONTH} ${DAY}))$`,
);
const DATE_IN_FIGURES =
  /^(?:\p{L}{3,11}:? )?(?:\d\d?([/.-])\d\d?\1(?:19|20)\d\d|20\d\d-\d\d-\d\d)$/u;
const MAX_ASIDE = 1000;

/** A warning with one of these for its subject is about no dish in particular. */
const WHOLE_MENU = anyOf(
  '(?:all|any|some|many) (?:of )?(?:our |the )?(?:\\w+ )?(?:dishes|foods?|items|products|meals|desserts|cakes)|our (?:dishes|foods?|menu|products|kitchens?)|menu items|^(?:dishes|foods?|items|products)|everything|' +
    'todos (?:los|nuestros) \\w+|nuestros (?:platos|platillos|productos)|nuestra (?:cocina|carta)|algunos platos',
);
const IN_OUR_KITCHEN = anyOf(
  '(?:we (?:use|handle)|(?:are|is) (?:used|handled|present)) (?:\\w+ ){0,8}in (?:our|the|this) kitchen|our kitchen (?:uses|contains|is not)|en nuestra cocina (?:se )?(?:manipula|utiliza|usa|trabaja)\\w*',
);
/** With fewer words, "Corkage 25" is something for sale. */
const SENTENCE = /^(?:[^\s:–—-]\S* ){7}/;

/**
 * Why a line is no part of the menu's items, if it is small print, an address or the like. Where it ends in
 * what could be a price, `priceStart` is the length of the words before that.
 */
export function asideIn(text: string, priceStart?: number): SkipReason | undefined {
  const line = text.slice(0, MAX_ASIDE).trim();
  const folded = fold(line);
  const mayBeNote =
    priceStart === undefined ||
    (SENTENCE.test(line) && /\p{L} \d\d?$/u.test(line) && !/ [-–—] /.test(line));
  if (mayBeNote && isSmallPrint(line, folded)) return { code: 'note_to_guests' };
  if (isContactDetails(line, priceStart)) return { code: 'contact_details' };
  const isFurniture =
    PAGE_NUMBER.test(line) ||
    DATE.test(folded) ||
    DATE_IN_FIGURES.test(line) ||
    line.startsWith('©');
  return isFurniture ? { code: 'page_furniture' } : undefined;
}

function isSmallPrint(line: string, folded: string): boolean {
  if (IN_OUR_KITCHEN.test(folded) || (WHOLE_MENU.test(folded) && warnsOfCrossContact(line)))
    return true;
  // "Contains nuts, so tell your server" is a dish's own warning.
  const isOwn =
    (/^(?:may )?contains?\b|^contiene\b|^allergens/.test(folded) || line.search(LISTED) === 0) &&
    allergensNamedIn(folded).length > 0;
  return !isOwn && SMALL_PRINT.test(folded);
}
