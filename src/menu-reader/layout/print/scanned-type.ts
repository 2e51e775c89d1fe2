import type { Run, Span } from '../../formats/pages.ts';
import { median } from '../../quantile.ts';
import { greatest, least } from './averages.ts';

/** Below this, a letter or two is a speck, a border or a part of a picture. */
const SURE = { ofLetters: 0.85, ofNumber: 0.3 };
const SHORT_WORD =
  /^(?:a|&|y|o|e|w\/|of|on|in|to|or|de|la|el|en|al|di|oz|ml|cl|\p{Sc}|[-–—|/+])$/iu;
/** Sizes that differ by less are one size, read unevenly. */
const SIZE_STEP = 1.25;
const BOLD = 1.18;
const MAX_WORDS = 14;

export const withoutSpecks = (spans: Span[]) =>
  spans.filter(({ text, confidence = 1 }) => {
    if (/\d/.test(text)) return confidence > SURE.ofNumber || text.length > 2;
    return (
      /\p{L}{3}/u.test(text) ||
      confidence > SURE.ofLetters ||
      (SHORT_WORD.test(text) && confidence > 0.5) ||
      /^\(\p{L}+\)$/u.test(text)
    );
  });

/** A picture has no fonts. This names the look of some of its words, against all of them. */
export function lookNamer(page: Run[]): (words: Run[]) => string {
  const usual = (words: Run[]) => {
    const long = words.filter(({ text }) => text.length > 2);
    return {
      size: median(long.map(({ size }) => size)),
      weight: median(long.flatMap(({ weight }) => weight ?? [])),
    };
  };
  const ofPage = usual(page);
  return (words) => {
    const { size, weight } = usual(words);
    const steps = Math.round(Math.log(size / ofPage.size || 1) / Math.log(SIZE_STEP));
    return `${steps} ${weight > ofPage.weight * BOLD ? 'bold' : ''}`;
  };
}

/** The word at which a line that begins in bold goes on in a lighter type, if it does. */
export function firstLightWord(runs: Run[]): Run | undefined {
  const words = runs
    .filter(({ text, weight }) => weight !== undefined && /\p{L}{2}/u.test(text))
    .slice(0, MAX_WORDS);
  const weights = words.map(({ weight = 0 }) => weight);
  const steps = weights.map((_, at) =>
    at > 0 ? least(weights.slice(0, at)) / greatest(weights.slice(at, at + 4)) : 0,
  );
  const step = greatest(steps);
  const word = words[steps.indexOf(step)];
  // One word alone may just be badly lit.
  return step > (word === words.at(-1) ? BOLD * BOLD : BOLD) ? word : undefined;
}

/** `750` among prices of about 8 has lost its point. It is written oddly, so it will be checked. */
export function withLostPoint<T extends { price: number }>(amount: T, usual: number): T {
  const { price } = amount;
  const hasLostIt =
    Number.isInteger(price) && price >= 100 && price > usual * 20 && price < usual * 400;
  return hasLostIt ? { ...amount, price: price / 100 } : amount;
}
