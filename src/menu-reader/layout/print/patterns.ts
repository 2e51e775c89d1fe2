// What shows only among all of a menu's lines.
import { looksLikeHeading } from '../headings.ts';
import { least } from './averages.ts';
import type { MenuLine } from './menu-line.ts';

const MIN_REFRAIN = 5;
const MAX_HEADING_WORDS = 4;
/** In sizes of type. */
const BLANK_LINE = 0.7;

export function withRefrains(lines: MenuLine[]): MenuLine[] {
  const alike = Map.groupBy(lines, ({ lead }) => lead);
  // A wine list may head many wines with one grape, and says more of each.
  const isBare = ({ isPriced, rest }: MenuLine, index: number) =>
    !isPriced || (!rest && [lines[index - 1], lines[index + 1]].some((next) => next?.isPriced));
  return lines.map((line, index) =>
    line.lead && (alike.get(line.lead)?.length ?? 0) >= MIN_REFRAIN && isBare(line, index)
      ? { ...line, isRefrain: true }
      : line,
  );
}

/** Where headings are in the items' own type, their words or the blank around them are their style. */
export function withHeadingStyles(lines: MenuLine[]): MenuLine[] {
  const ofPriced = Map.groupBy(
    lines.filter(({ isPriced }) => isPriced),
    ({ style }) => style,
  );
  const blank = Math.max(0, least(lines.flatMap(({ gap }) => gap ?? []))) + BLANK_LINE;
  return lines.map((line, index) => {
    const { style, isPriced, text, gap = Infinity } = line;
    if (isPriced || !ofPriced.has(style) || text.split(' ').length > MAX_HEADING_WORDS) return line;
    const below = lines[index + 1];
    const leadsList = (below?.gap ?? 0) > blank || (!line.place && lines[index + 2]?.isPriced);
    const standsAlone = gap > blank && below?.isPriced && below.lead && leadsList;
    return standsAlone || looksLikeHeading(text, true)
      ? { ...line, style: `${style} apart` }
      : line;
  });
}
