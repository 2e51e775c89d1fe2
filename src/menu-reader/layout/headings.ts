import { exactly, fold } from '../../domain/menu/fold.ts';

const SECTION_NAME = exactly(
  'starters|appetizers|apps|small plates|snacks|soups|salads|mains|main courses|entrees|sides|desserts|' +
    'sandwiches|burgers|pizzas|pastas|specials|drinks|beverages|cocktails|beers|wines|' +
    '(?:red|white|rose|sparkling|dessert) wines?|reds|whites|sparkling|by the (?:glass|bottle)|' +
    'plats|boissons|entradas|entrantes|postres|bebidas|antipasti|primi|secondi|contorni|dolci|vorspeisen|hauptgerichte',
);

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
