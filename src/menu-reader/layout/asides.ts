import { anyOf, fold } from '../../domain/menu/fold.ts';
import type { SkipReason } from '../remark.ts';
import { isContactDetails } from './contact-details.ts';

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

/** Why a line is no part of the menu's items, if it is small print, an address or the like. */
export function asideIn(text: string): SkipReason | undefined {
  const line = text.slice(0, MAX_ASIDE).trim();
  const folded = fold(line);
  if (SMALL_PRINT.test(folded)) return { code: 'note_to_guests' };
  if (isContactDetails(line)) return { code: 'contact_details' };
  const isFurniture =
    PAGE_NUMBER.test(line) || DATE.test(folded) || DATE_IN_FIGURES.test(line) || /^©/.test(line);
  return isFurniture ? { code: 'page_furniture' } : undefined;
}
