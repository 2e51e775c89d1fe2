import { exactly, fold } from '../../domain/menu/fold.ts';

const SECTION_NAME = exactly(
  'starters|appetizers|apps|small plates|snacks|soups|salads|mains|main courses|entrees|sides|desserts|' +
    'sandwiches|burgers|pizzas|pastas|specials|drinks|beverages|cocktails|beers|wines|' +
    '(?:red|white|rose|sparkling|dessert) wines?|reds|whites|sparkling|by the (?:glass|bottle)|' +
    'ensaladas|sopas|plats|boissons|entradas|entrantes|postres|bebidas|antipasti|primi|secondi|contorni|dolci|vorspeisen|hauptgerichte',
);
/** Alone on a line, each of these is as often one dish. */
const KINDS_OF_DISH = exactly('tacos|wings|wraps|bowls|burritos|omelett?es|steaks|flatbreads');
const PRICES_OTHERS = /^(?:all|each|tod[oa]s)\b|\b(?:add|sub|substitute|extra)\b/;
const REMARK =
  /^(?:all (?:\w+ ){0,3}(?:are|come|served|includes?|available|made)|(?:each |all )?(?:served|comes?|includes?|available|choose|pick|add)|(?:your )?choice of|ask (?:about|for|your)|tod[oa]s|(?:se )?sirven?|servid[oa]s?|acompanad[oa]s?|elige|a elegir)\b/;

export const isInCapitals = (text: string) => /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);

/** Capitals mark a heading only in a menu whose items are not in capitals too. */
export function looksLikeHeading(text: string, itemsAreInCapitals: boolean): boolean {
  return (
    text.endsWith(':') ||
    /^[-=*]{2}/.test(text) ||
    SECTION_NAME.test(fold(text)) ||
    (!itemsAreInCapitals && isInCapitals(text))
  );
}

export function headingText(text: string): string {
  return text.replace(/^[-=* ]+/, '').replace(/(?<![-=*: ])[-=*: ]+$/, '');
}

/** Said of a whole section, as "All served with fries" is. */
export const isRemark = (text: string) =>
  REMARK.test(fold(text.slice(0, 60))) || /^\(.*\)$/.test(text);

export const looksLikeName = (text: string) =>
  /^\p{Lu}[^,.:]*$/u.test(text) && text.split(' ').length <= 6 && !isRemark(text);

/**
 * The heading of "Salads: all served with bread". `leadsItems` says that priced items follow, and then a
 * course's name is a heading whatever comes after it.
 */
export function headingBeforeRemark(
  text: string,
  leadsItems = false,
  isPriced = false,
): string | undefined {
  const [, lead = '', remark = ''] = /^([^:]{2,30}): (.+)$/.exec(text) ?? [];
  // In "Soup: served with bread 6" the price is the soup's own.
  if (isPriced && !PRICES_OTHERS.test(fold(remark))) return undefined;
  const isCourse =
    SECTION_NAME.test(fold(lead)) ||
    SECTION_NAME.test(`${fold(lead)}s`) ||
    KINDS_OF_DISH.test(fold(lead));
  const isAboutAll =
    /^\(?(?:all|any|tod[oa]s) /i.test(remark) &&
    !/\d$/.test(remark) &&
    !/^all (?:beef|natural|white|day|butter)/i.test(remark);
  const isHeading = isCourse
    ? isRemark(remark) || leadsItems
    : (isAboutAll || isRemark(remark)) && lead.split(' ').length <= 3 && leadsItems;
  return isHeading ? lead : undefined;
}
