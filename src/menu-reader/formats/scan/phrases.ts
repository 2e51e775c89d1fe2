// Tesseract's own search for text drops lone figures and reads dot leaders as words, so each
// stretch of text is found here, and handed to it by itself.
import type { Box } from '../pages.ts';
import { boxOf, heightOf, isDot, type Glyph } from './glyphs.ts';
import type { Ink } from './ink.ts';

/** Letters side by side with no wide gap: part of a line, or a price that stands alone. */
export interface Phrase extends Box {
  ink: Ink;
  letters: Glyph[];
  /** Points, commas, dashes and accents. */
  dots: Glyph[];
}

/** A phrase while it grows to the right. One with no letters is a row of dots. */
interface Growing {
  ink: Ink;
  letters: Glyph[];
  dots: Glyph[];
  /** The level dots since its last letter. */
  trailing: Glyph[];
  /** Around its last few letters. */
  end: Box;
}

/** Against the height of the letters beside it. */
const MAX_GAP = 1.15;
const MAX_HEIGHT_RATIO = 2.6;
const MAX_DOT_RATIO = 20;
const MIN_LEADER_DOTS = 3;

/** `glyphs` run from left to right. */
export function phrasesOf(glyphs: Glyph[], letterSize: number): Phrase[] {
  const all: Growing[] = [];
  let open: Growing[] = [];
  for (const glyph of glyphs) {
    open = open.filter(({ end }) => glyph.left - end.right < 3 * heightOf(end) + letterSize);
    const isSmall = isDot(glyph, letterSize);
    const phrase = phraseBefore(glyph, isSmall, open);
    if (!phrase) {
      const started = start(glyph, isSmall, open);
      all.push(started);
      open.push(started);
    } else if (isSmall) addDot(phrase, glyph);
    else addLetter(phrase, glyph);
  }
  return all
    .filter(({ letters }) => letters.length > 0)
    .map(({ ink, letters, dots, trailing }) =>
      phraseOf(ink, letters, trailing.length < MIN_LEADER_DOTS ? [...dots, ...trailing] : dots),
    );
}

export function phraseOf(ink: Ink, letters: Glyph[], dots: Glyph[]): Phrase {
  return { ...boxOf([...letters, ...dots]), ink, letters, dots };
}

function phraseBefore(glyph: Glyph, isSmall: boolean, open: Growing[]): Growing | undefined {
  let nearest: Growing | undefined;
  let bestClaim = 0.5;
  for (const phrase of open) {
    const { end, letters, trailing } = phrase;
    const overlap = Math.min(end.bottom, glyph.bottom) - Math.max(end.top, glyph.top);
    if (overlap <= 0 || phrase.ink !== glyph.blot.ink) continue;
    const [mine, theirs] = [heightOf(glyph), heightOf(end)];
    const isLeader = letters.length === 0 || trailing.length >= MIN_LEADER_DOTS;
    if (mine > MAX_HEIGHT_RATIO * theirs || theirs > MAX_DOT_RATIO * mine) continue;
    if (!isSmall && (isLeader || theirs > MAX_HEIGHT_RATIO * mine)) continue;
    const reach = Math.max(mine, theirs) * (letters.length === 0 ? 4 : MAX_GAP);
    if (glyph.left - end.right > reach) continue;
    // A line of letters has a better claim than a lone accent, or an ornament that towers over it.
    const standing = Math.min(letters.length, 4) * 0.04 - (0.01 * theirs) / mine;
    const claim = overlap / Math.min(mine, theirs) + standing;
    if (claim > bestClaim) [nearest, bestClaim] = [phrase, claim];
  }
  return nearest;
}

/** A phrase takes one point that stands just before it, as in ".75", and no leader's last. */
function start(glyph: Glyph, isSmall: boolean, open: Growing[]): Growing {
  const end = boxOf([glyph]);
  const { ink } = glyph.blot;
  if (isSmall) return { ink, letters: [], dots: [], trailing: [glyph], end };
  const point = open.find(
    ({ letters, trailing, end: dot }) =>
      letters.length === 0 &&
      trailing.length === 1 &&
      trailing[0]?.blot.ink === glyph.blot.ink &&
      Math.abs(dot.bottom - glyph.bottom) < 0.15 * heightOf(glyph) &&
      heightOf(dot) > 0.12 * heightOf(glyph) &&
      glyph.left - dot.right < 0.3 * heightOf(glyph),
  );
  return { ink, letters: [glyph], dots: [...(point?.trailing ?? [])], trailing: [], end };
}

function addDot({ letters, dots, trailing, end }: Growing, dot: Glyph): void {
  const [letter, before] = [letters.at(-1), trailing.at(-1)];
  const isLevel = !before || (dot.top <= before.bottom && dot.bottom >= before.top);
  if (letter && !isLevel && trailing.length < MIN_LEADER_DOTS) dots.push(...trailing.splice(0));
  (letter && dot.right <= letter.right ? dots : trailing).push(dot);
  end.right = Math.max(end.right, dot.right);
}

function addLetter(phrase: Growing, letter: Glyph): void {
  phrase.letters.push(letter);
  phrase.dots.push(...phrase.trailing.splice(0));
  const right = Math.max(phrase.end.right, letter.right);
  phrase.end = { ...boxOf(phrase.letters.slice(-4)), right };
}
