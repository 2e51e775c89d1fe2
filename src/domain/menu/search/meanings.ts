// What an item is though its words do not say so, and which meaning of a word it has.
import { allWithin } from '../component.ts';
import { anyOf, nameKey } from '../fold.ts';
import type { Listing } from '../served-items.ts';
import { FRIED, FRYER } from '../unlisted.ts';
import type { Named, Sense } from '../vocabulary/dictionary.ts';
import type { Food } from '../vocabulary/foods.ts';

const WINE_COLOURS: [RegExp, string][] = [
  [/\b(?:reds?|tintos?|rouges?|ross[oi])\b/, 'red wine'],
  [/\b(?:whites?|blancos?|blancs?|bianc(?:o|hi))\b/, 'white wine'],
  [/\b(?:roses?|rosados?|rosat[oi])\b/, 'rosé wine'],
  [/\b(?:sparkling|bubbles|espumosos?|champagnes?)\b/, 'sparkling wine'],
];
const NOT_FRIED = anyOf('grilled|charred|baked|roast(?:ed)?|smoked|braised|stuffed|chocolate');
const SWEET = anyOf('postres?|desserts?|chocolate|leches|vainilla|caramelo|merengue|bizcocho');
const SAVOURY = anyOf(
  'ahogadas?|cubanas?|bolillo|telera|birote|frijol(?:es)?|aguacate|sandwich(?:es)?',
);

export function impliedBy({ kind, name, section, style, held = [] }: Listing): string[] {
  if (kind === 'drink') return ['bebida', 'trago'];
  if (kind === 'wine') {
    const sorted = nameKey(`${section} ${style}`);
    const colours = WINE_COLOURS.flatMap(([words, wine]) => (words.test(sorted) ? wine : []));
    return ['bebida', 'wine', ...colours];
  }
  const words = nameKey(name);
  const isFried =
    (FRIED.test(words) && !NOT_FRIED.test(words)) ||
    allWithin(held).some((part) => part.kind === 'equipment' && FRYER.test(nameKey(part.name)));
  return isFried ? ['fried'] : [];
}

interface Setting {
  text: string;
  isDrink: boolean;
  holds: (kind: Food) => boolean;
}

/** Whether a name has this sense in an item. `clause` is all the names beside it. */
export function isMeant(sense: Sense, name: Named, clause: Named[], item: Setting): boolean {
  const isBeside = ({ from, to }: Named) => to === name.from || from === name.to;
  const isNoMeat = ({ group }: Sense) => group === 'vegetables' || group === 'seafood';
  switch (sense.en[0]) {
    // A drink's are coffee beans.
    case 'bean':
      return !item.isDrink;
    case 'steak':
      return (
        !clause.some((one) => isBeside(one) && one.senses.some(isNoMeat)) || item.holds('meat')
      );
    // A torta is a sandwich in Mexico, and a cake further south.
    case 'cake':
      return (
        name.key !== 'torta' ||
        SWEET.test(item.text) ||
        !(SAVOURY.test(item.text) || item.holds('meat') || item.holds('fish'))
      );
    case 'sandwich':
      return name.key !== 'torta' || !SWEET.test(item.text);
    default:
      return true;
  }
}
