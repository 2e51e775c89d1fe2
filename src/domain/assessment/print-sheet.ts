import { site } from '../../site.ts';
import { formatDate } from '../dates.ts';
import { adviceByCategory } from './advice.ts';
import { outlook } from './outlook.ts';
import type { PrintPayload } from './print-payload.ts';
import { project } from './projection.ts';
import { nameLength, UNNAMED_RESTAURANT, type Earlier } from './report.ts';
import { compare, retakeVerdict } from './retake.ts';
import type { Scores } from './scoring.ts';

const MAX_OPPORTUNITIES = 3;
const LONG_BYLINE = 110;

export const NO_OPPORTUNITIES = 'Every category already scores 85 or more.';

function sinceEarlier(earlier: Earlier, scores: Scores, readersZone?: string) {
  const comparison = compare(earlier.scores, scores);
  const date = formatDate(earlier.createdAt, earlier.timeZone ?? readersZone);
  const { before, projected } = comparison.overall;
  return {
    ...comparison,
    date,
    verdict: retakeVerdict(comparison.overall),
    /** For the printed page, which has no room for the table. */
    summary: `On ${date} you scored ${before.toFixed(1)}, with ${projected.toFixed(1)} projected.`,
  };
}

/**
 * Everything the printed page and the PDF say, so that the two cannot drift apart. The reader's
 * time and zone stand in for those that the payload lacks.
 */
export function printSheet(payload: PrintPayload, now: number, readersZone?: string) {
  const { restaurant, scores, createdAt, timeZone, sample, earlier } = payload;
  const best = outlook(scores, 'bestCase');
  const typical = project(scores, 'typical');
  const name = restaurant.name || UNNAMED_RESTAURANT;
  const date = formatDate(createdAt ?? now, timeZone ?? readersZone);
  const byline = [restaurant.location, `submitted by ${restaurant.contactName || '—'}`, date]
    .filter(Boolean)
    .join(' · ');
  return {
    name,
    nameLength: nameLength(name),
    byline,
    date,
    hasLongByline: byline.length > LONG_BYLINE,
    sample: sample === true,
    overall: best.overall,
    typicalLine: `The typical projection, shown in the online report, is ${typical.overall.toFixed(1)}.`,
    rows: best.rows.map((row) => ({ ...row, typical: typical.categories[row.id] })),
    opportunities: best.opportunities
      .slice(0, MAX_OPPORTUNITIES)
      .map((row) => ({ ...row, advice: adviceByCategory[row.id].message })),
    retake: earlier && sinceEarlier(earlier, scores, timeZone ?? readersZone),
    disclaimer:
      'Disclaimer: projections are estimates, not guarantees. They come from your own answers and ' +
      `from ${site.name}’s assumptions, not from measured restaurant results. The best case is the ` +
      'most optimistic of four scenarios. This report is not professional advice.',
  };
}

export type PrintSheet = ReturnType<typeof printSheet>;

/** Keeps a name's letters in any script, and drops what file systems refuse. */
export function pdfFileName(restaurantName: string): string {
  const name = restaurantName.replace(/[^\p{L}\p{M}\p{N}’'&]+/gu, ' ').trim();
  return `${Array.from(name || UNNAMED_RESTAURANT)
    .slice(0, 50)
    .join('')
    .trim()} - ${site.name} report.pdf`;
}
