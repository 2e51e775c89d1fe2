import type { Box, Span } from '../../formats/pages.ts';
import { across, around, holds, linesOf, widthOf } from './boxes.ts';
import type { Frame } from './frames.ts';
import { startsAsKey } from './key.ts';
import { laneAt } from './lanes.ts';
import { isSign, isWords } from './signs.ts';
import { phrasesOf, textOfLine, wordCount } from './wording.ts';

/** The text under a table's headings. Sentences that run across its columns are left out. */
export interface BodyText {
  /** A section's title is among them, wherever it stands in its row. */
  names: Span[];
  inCells: Span[];
  /** Lines that say what a mark means. */
  keys: (Box & { text: string })[];
}

const MAX_TITLE_WORDS = 8;

export function bodyText(spans: Span[], { body, names: usual, lanes, row }: Frame): BodyText {
  const found: BodyText = { names: [], inCells: [], keys: [] };
  const edge = lanes.find(({ left }) => left > usual.right)?.from ?? row.left;
  const overlap = ({ left, right }: Box) => Math.min(right, row.right) - Math.max(left, row.left);

  function sortOut(phrase: Span[]): void {
    const { left, right } = around(phrase);
    const isIndented =
      left < edge && !laneAt(lanes, left) && phrase.some(({ text }) => isWords(text));
    const isName = right > usual.left && (left < usual.right || isIndented);
    for (const span of phrase) {
      const isCell = span.left > edge - (isSign(span.text) ? span.size / 2 : 0);
      const isBefore = span.right < usual.left && laneAt(lanes, across(span)) !== undefined;
      found[isName && !isCell && !isBefore ? 'names' : 'inCells'].push(span);
    }
  }

  for (const line of linesOf(spans.filter((span) => holds(body, span)))) {
    const phrases = phrasesOf(line);
    const first = around(phrases[0] ?? line);
    const text = textOfLine(line);
    const isAlone = phrases.length === 1 && line.filter((span) => isSign(span.text)).length < 2;
    const isAcross = overlap(first) > 1.2 * row.pitch;
    const isCentred =
      isAlone &&
      overlap(first) > 0 &&
      first.left > usual.right &&
      isWords(text) &&
      widthOf(first) > 1.2 * row.pitch;
    if (
      !row.isWorded &&
      startsAsKey(text) &&
      (first.left < edge || isAcross || (isSign(line[0].text) && widthOf(first) > 1.5 * row.pitch))
    )
      found.keys.push({ ...around(line), text });
    else if (row.isWorded) phrases.flatMap((phrase) => phrasesOf(phrase, 0.3)).forEach(sortOut);
    else if (isAlone && first.left < usual.right && isAcross) found.names.push(...line);
    else if (isAlone && isAcross && wordCount(text) > MAX_TITLE_WORDS) continue;
    else if (isCentred && !lanes.some(({ from, to }) => from < first.left && first.right < to))
      found.names.push(...line);
    else phrases.forEach(sortOut);
  }
  return found;
}
