import type { PDFPageProxy } from 'pdfjs-dist';
import { allergensNamedIn } from '../../domain/menu/allergen-words.ts';
import { fold } from '../../domain/menu/fold.ts';
import type { Drawing } from './drawing.ts';
import type { Page } from './pages.ts';

const MIN_HEADINGS = 3;
const MAX_HEADING = 30;
const ABOUT_ALLERGENS = /all?[eé]r[gj]/i;

/** What a page paints, in the order painted. It costs several times as much as the page's text. */
export async function drawingsOf(page: PDFPageProxy): Promise<Drawing[]> {
  const { paint } = await import('./pdf-painter.ts');
  return paint(page);
}

/** Whether a page's drawings may be a chart's ticks, and so are worth their cost. */
export function mayHoldChart({ spans, width }: Page): boolean {
  if (spans.filter(({ isTurned }) => isTurned).length >= MIN_HEADINGS) return true;
  if (hasRowOfAllergens(spans)) return true;
  const isPriced = spans.filter(({ text }) => /\d\W{0,3}$/.test(text)).length > spans.length / 8;
  if (isPriced || spans.length < MIN_HEADINGS) return false;
  // Its headings may be pictures, or on an earlier page. Then it is names, with room beside them.
  const names = spans.filter(({ right }) => right < width / 2);
  return names.length > spans.length / 2 || spans.some(({ text }) => ABOUT_ALLERGENS.test(text));
}

function hasRowOfAllergens(spans: Page['spans']): boolean {
  const rows = Map.groupBy(spans, ({ top, size }) => Math.round(top / size / 4));
  return [...rows.values()].some((row) => {
    const headings = row.filter(({ text }) => text.length <= MAX_HEADING && !/[\d,]/.test(text));
    const columns = new Set(headings.map(({ left, size }) => Math.round(left / size)));
    if (columns.size < MIN_HEADINGS) return false;
    return allergensNamedIn(fold(headings.map(({ text }) => text).join(' '))).length > MIN_HEADINGS;
  });
}
