// What a server does with a wine's line: offers it in place of another, or with a dish.
import memoize from 'memoize';
import { nameKey } from '../../menu/fold.ts';
import { summaryLine } from '../../menu/item.ts';
import { currentSpanish } from '../../menu/spanish-description.ts';
import { shuffled } from '../../random.ts';
import { fareOf, goesWith } from '../../reference/goes-with.ts';
import { styleOf, type WineStyle } from '../../reference/wine-style.ts';
import { isByTheGlass } from '../stage-defaults.ts';
import type { TaughtItem } from '../taught-item.ts';
import { lookalikes, optionsOf, wrongOnes } from './options.ts';
import { itemReply, type Asking, type Question } from './question.ts';

const styleOfWine = memoize(
  (item: TaughtItem) => (item.kind === 'wine' ? styleOf(item) : undefined),
  {
    cache: new WeakMap(),
  },
);

const isLike = (a: WineStyle, b?: WineStyle) =>
  a.colour === b?.colour &&
  (a.colour === 'sparkling' ||
    a.colour === 'rose' ||
    (a.body && b.body ? a.body === b.body : a.grape !== undefined && a.grape === b.grape));

/** A tasting note of the one could pass for the other's. */
export function mayTasteAlike(wine: TaughtItem, other: TaughtItem): boolean {
  const [a, b] = [styleOfWine(wine), styleOfWine(other)];
  return a !== undefined && a.colour === b?.colour && (!a.body || !b.body || a.body === b.body);
}

/** Nobody would offer a red for a white. Nor the fullest for the lightest, with the same grape at hand. */
function isUnlike(liked: WineStyle, offered: WineStyle, other?: WineStyle): boolean {
  if (!other || (liked.grape && liked.grape === other.grape)) return false;
  if (liked.colour !== other.colour)
    return [liked.colour, other.colour].includes('red') || other.colour === 'sweet';
  const isFar = Math.abs((liked.body ?? 2) - (other.body ?? 2)) === 2;
  return isFar && liked.grape !== undefined && liked.grape === offered.grape;
}

const MOST_TRIED = 10;

/** A blend counts by its first grape, and an appellation by its usual one. */
function shareGrape(wine: TaughtItem, other: TaughtItem): boolean {
  const [a, b] = [styleOfWine(wine), styleOfWine(other)];
  return a?.grape !== undefined && a.grape === b?.grape && a.colour === b.colour;
}

function suggestion(
  asking: Asking,
  code: 'wine.instead' | 'wine.with',
  other: TaughtItem,
  isWrong: (wine: TaughtItem) => boolean,
): Question | undefined {
  const { item, random } = asking;
  const isGlass = isByTheGlass(item);
  const wrong = wrongOnes(
    lookalikes(asking),
    (wine) =>
      nameKey(wine.name) === nameKey(other.name) ||
      (isGlass && !isByTheGlass(wine)) ||
      !isWrong(wine),
  );
  if (wrong.length < 2 || asking.soldOut?.has(item.id)) return undefined;
  return {
    form: 'one',
    prompt: { code, item, other, isByTheGlass: isGlass },
    quote: summaryLine(other) || undefined,
    spanishQuote:
      summaryLine({ ...other, description: currentSpanish(other) || other.description }) ||
      undefined,
    options: optionsOf([itemReply(item)], wrong.map(itemReply), random),
  };
}

/** A wine that they like is sold out, and this one is nearest. The same grape is best. */
export function insteadQuestion(asking: Asking): Question | undefined {
  const { item, menu, random } = asking;
  const own = styleOfWine(item);
  if (!own) return undefined;
  const alike = shuffled(menu, random).filter(
    (wine) => nameKey(wine.name) !== nameKey(item.name) && isLike(own, styleOfWine(wine)),
  );
  // Where a wine of their own grape could be poured, that is the one to offer.
  const atHand = menu.filter((wine) => isByTheGlass(wine) || !isByTheGlass(item));
  const hasBetter = (wine: TaughtItem) =>
    atHand.some((other) => other !== wine && shareGrape(wine, other));
  const liked =
    alike.find((wine) => shareGrape(wine, item)) ??
    alike.slice(0, MOST_TRIED).find((wine) => !hasBetter(wine));
  const style = liked && styleOfWine(liked);
  return (
    style &&
    suggestion(asking, 'wine.instead', liked, (wine) => isUnlike(style, own, styleOfWine(wine)))
  );
}

/** Only where the restaurant has said nothing of what goes with the wine or the dish. */
export function withDishQuestion(asking: Asking): Question | undefined {
  const { item, menu, random } = asking;
  const own = styleOfWine(item);
  const fare = own && item.pairings.length === 0 && goesWith(own);
  if (!fare) return undefined;
  const paired = new Set(menu.flatMap(({ pairings }) => pairings.map(nameKey)));
  const dish = shuffled(menu, random).find(
    (one) => one.pairings.length === 0 && !paired.has(nameKey(one.name)) && fareOf(one) === fare,
  );
  function clashes(wine: TaughtItem): boolean {
    const style = wine.pairings.length === 0 && styleOfWine(wine);
    // Some would pour bubbles with anything.
    return Boolean(style && style.colour !== 'sparkling' && (goesWith(style) ?? fare) !== fare);
  }
  return dish && suggestion(asking, 'wine.with', dish, clashes);
}
