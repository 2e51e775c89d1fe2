import { blotsOf, type Blot } from './blots.ts';
import { slantOfColumns, slantOfRows } from './find-slant.ts';
import { heightOf, widthOf } from './glyphs.ts';
import { inkOf } from './ink.ts';
import { brightnessOf, negativeOf, type Picture } from './picture.ts';
import { printedPhrases, type PrintedPhrase } from './printed-phrases.ts';
import { median, quantile } from '../../quantile.ts';
import { upsideDown, viewOf, type Slant, type View } from './slant.ts';

export interface LaidOut {
  view: View;
  phrases: PrintedPhrase[];
}

/** The densest page has half as many. Past that, the faintest are the weave of a cloth. */
const MAX_BLOTS = 40_000;

/** The page set straight. Only reading it can tell whether it must still be turned round. */
export function setStraight(picture: Picture): { straight: LaidOut; turnedRound: () => LaidOut } {
  const brightness = brightnessOf(picture);
  const blots = [brightness, negativeOf(brightness)]
    .flatMap((plane) => blotsOf(inkOf(plane)))
    .sort((a, b) => b.depth - a.depth)
    .slice(0, MAX_BLOTS);
  const letters = likelyLetters(blots);
  const letterSize = median(letters.map(sideOf)) || Infinity;
  const laidOut = (slant: Slant) => {
    const view = viewOf(picture, slant);
    return { view, phrases: printedPhrases(blots, view, letterSize) };
  };

  const level = slantOfRows(picture, letters, letterSize);
  const levelled = laidOut(level);
  const lines = levelled.phrases.filter(({ isClean, letters }) => isClean && letters.length > 1);
  const slant = slantOfColumns(picture, level, lines, letterSize);
  return {
    straight: slant === level ? levelled : laidOut(slant),
    turnedRound: () => laidOut(upsideDown(slant)),
  };
}

const sideOf = (blot: Blot) => Math.max(widthOf(blot), heightOf(blot));

/** Blots of a letter's shape, in the stronger ink of the page. */
function likelyLetters(blots: Blot[]): Blot[] {
  const shapely = blots.filter((blot) => {
    const side = sideOf(blot);
    return side >= 8 && blot.area > 0.12 * side ** 2 && blot.area < 0.65 * side ** 2;
  });
  const strong = quantile(
    shapely.map(({ depth }) => depth),
    0.9,
  );
  return shapely.filter(({ depth }) => depth > 0.45 * strong);
}
