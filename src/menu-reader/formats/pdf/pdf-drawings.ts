import type { PDFPageProxy } from 'pdfjs-dist';
import { ALLERGEN_NAMES, allergensNamedIn } from '../../../domain/menu/allergen-words.ts';
import { exactly, fold } from '../../../domain/menu/fold.ts';
import type { Drawing } from '../drawing.ts';
import type { Page } from '../pages.ts';

const MIN_HEADINGS = 3;
const MAX_HEADINGS = 150;
const TICK = /^[\p{So}\p{Co}√üxXYN]\uFE0F?$/u;
const ONLY_ALLERGENS = exactly(
  `(?:\\d+ )?(?:(?:contains )?(?:${Object.values(ALLERGEN_NAMES).join('|')})(?: free)?(?: |$))+\\d*`,
);
const LIST_HEADING = /^(?:all?[eé]rgen\w{0,2}|(?:may )?contains?|contiene)$/i;
export const ABOUT_ALLERGENS = /all?[eé]r[gj]/i;

/** What a page paints, in the order painted. It costs several times as much as the page's text. */
export async function drawingsOf(page: PDFPageProxy, rotation?: number): Promise<Drawing[]> {
  const { paint } = await import('./pdf-painter.ts');
  return paint(page, rotation);
}

/** Whether a page's drawings may be a chart's ticks, and so are worth their cost. */
export function mayHoldChart({ spans, width }: Page): boolean {
  if (spans.filter(({ isTurned }) => isTurned).length >= MIN_HEADINGS) return true;
  if (spans.filter(({ text }) => TICK.test(text)).length > Math.max(MIN_HEADINGS, spans.length / 4))
    return true;
  if (namesAllergens(spans) || spans.some(({ text }) => LIST_HEADING.test(text))) return true;
  const isPriced =
    spans.filter(({ text }) => /\d\W{0,3}$|\p{Sc}/u.test(text)).length > spans.length / 8;
  if (isPriced || spans.length < MIN_HEADINGS) return false;
  // Its headings may be in a language that we do not read. Then they are words side by side.
  const words = spans.filter(({ text }) => /^\p{L}+$/u.test(text));
  const levels = Map.groupBy(words, ({ top }) => Math.round(top));
  if ([...levels.values()].some(({ length }) => length > MIN_HEADINGS)) return true;
  // Its headings may be pictures, or on an earlier page. Then it is names, with room beside them.
  const names = spans.filter(({ right }) => right < width / 2);
  return names.length > spans.length / 2 || spans.some(({ text }) => ABOUT_ALLERGENS.test(text));
}

/** With nothing else beside them, as headings do and a menu's dishes and footers do not. */
function namesAllergens(spans: Page['spans']): boolean {
  const headings = spans
    .filter(({ text }) => text.length <= MAX_HEADINGS && !text.includes(','))
    .map(({ text }) => fold(text))
    .filter((text) => ONLY_ALLERGENS.test(text));
  return allergensNamedIn(headings.join(' ')).length >= MIN_HEADINGS;
}
