// What speaks for a line being an item's name, or a heading. Each is a sum of signs, for and against.
import { isInCapitals, looksLikeHeading } from '../headings.ts';
import { isAllergenNote } from '../list-notes.ts';
import { median } from '../../quantile.ts';
import { mean, shareOf } from './averages.ts';
import type { MenuLine } from './menu-line.ts';

export interface Cues {
  name: number;
  heading: number;
}

const JOINING = 'with|w/|and|&|or|in|on|of|con|y|o|en|de|sobre';
const CARRIES_ON = new RegExp(
  `^(?:${JOINING}|served|topped|choice|choose|includes?|comes|all|servid[oa]s?|acompañad[oa]s?|contains?|allergens?|alérgenos)(?![\\p{L}'’-])`,
  'iu',
);
const UNFINISHED = new RegExp(`(?:[,&+/-]|\\s(?:${JOINING}|a|an|the|our|la|el|al|del))$`, 'i');
const WEEKDAY =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|lunes|martes|miércoles|jueves|viernes|sábado|domingo)$/i;
/** How much of a line's score is its own, and not that of all the lines in its style. */
const OWN_SHARE = 0.45;
/** Fewer dishes under one price may be its description's lines. */
const MIN_SHARING = 3;

export const isUnfinished = ({ text, lead, rest, isPriced }: MenuLine) =>
  UNFINISHED.test((isPriced ? rest || lead : text).slice(-12));
export const carriesOn = ({ text }: MenuLine) => CARRIES_ON.test(text) || text.startsWith('(');

/** A whole dish on one line, as in "Falafel: lettuce, tomato, tahini". */
export const isNameAndList = (line: MenuLine) =>
  /^\p{Lu}[^,.]*$/u.test(line.lead) &&
  line.rest.split(',').length > 2 &&
  !carriesOn(line) &&
  !isAllergenNote(line.text);

export function cuesOf(lines: MenuLine[]): Cues[] {
  const usualGap = median(lines.flatMap(({ gap }) => gap ?? []));
  const nameSize =
    median(lines.filter(({ isPriced, lead }) => isPriced && lead).map(({ size }) => size)) ||
    median(lines.map(({ size }) => size));
  const namesAreLowerCase =
    shareOf(
      lines.filter(({ lead }) => lead),
      isLowerCase,
    ) > 0.85;
  const items = pricesUnder(lines);

  const own = lines.map((line, index) => ({
    line,
    name: nameSigns(line, lines[index - 1], lines[index + 1], usualGap, namesAreLowerCase),
    heading: headingSigns(line, nameSize, items[index] ?? 0, usualGap),
  }));
  const byStyle = new Map(
    [
      ...Map.groupBy(
        own.filter(({ line }) => line.lead),
        ({ line }) => line.style,
      ),
    ].map(([style, all]) => [
      style,
      { name: mean(all.map(({ name }) => name)), heading: mean(all.map(({ heading }) => heading)) },
    ]),
  );
  return own.map(({ line, ...cues }, index) => {
    const style = byStyle.get(line.style) ?? cues;
    const blend = (cue: keyof Cues) => OWN_SHARE * cues[cue] + (1 - OWN_SHARE) * style[cue];
    return {
      name:
        blend('name') +
        when(line.isRefrain, line.isPriced ? -7 : -3) +
        (cues.name - style.name) * 0.25,
      heading:
        blend('heading') +
        when(line.standsOver && !line.isPriced, 8) +
        when(pricesSeveral(lines, index), 6),
    };
  });
}

export const when = (isSo: unknown, points: number) => (isSo ? points : 0);
const isLowerCase = ({ lead }: MenuLine) => /^\p{Ll}/u.test(lead);
const wordsIn = (text: string) => text.match(/\p{L}[\p{L}'’]{2,}/gu) ?? [];

/** A sentence or a list that goes on, in the same type, on the line below. */
const isProse = (line: MenuLine, below?: MenuLine) =>
  !line.isPriced &&
  !line.rest &&
  below?.style === line.style &&
  below.mayBeWrapped &&
  (line.text.includes(',') || (isLowerCase(below) && / \p{Ll}+$/u.test(line.text)));

function nameSigns(
  line: MenuLine,
  above: MenuLine | undefined,
  below: MenuLine | undefined,
  usualGap: number,
  namesAreLowerCase: boolean,
): number {
  const { lead, rest, text, isPriced, gap, size, runs } = line;
  const words = wordsIn(lead);
  const gapBelow = below?.gap ?? usualGap;
  const room = gap === undefined ? 0.1 : gap - gapBelow;
  const isBold = (one?: MenuLine) => /bold/.test(one?.style ?? '');
  const isItalic = /italic/.test(line.style);
  const step = line.lookOf ? 1.15 : 1.04;
  return [
    when(isPriced, 1.5) + when(line.isNumbered, 2),
    when(isInCapitals(lead), 1),
    when(!isInCapitals(lead) && shareOf(words, (word) => /^\p{Lu}/u.test(word)) > 0.6, 0.7),
    when(isLowerCase(line), namesAreLowerCase ? -0.2 : -1.2),
    -0.6 * Math.min(3, lead.split(',').length - 1),
    words.length > 6 ? -0.3 * Math.min(6, words.length - 6) : 0.3,
    when(/\p{L}[.!]$/u.test(lead), -1.2),
    // "Chicken / Lamb / Goat", over as many prices.
    when(
      !isPriced &&
        below &&
        !below.lead &&
        below.amounts.length > 1 &&
        lead.split('/').length === below.amounts.length,
      -4,
    ),
    when(carriesOn(line), words.length > 0 ? -2 : -10),
    when(above && !above.isPriced && isUnfinished(above), -2),
    when(isProse(line, below), -1.5),
    when(wordsIn(rest).length > 1 && runs.length > 1 && text !== lead, 0.5),
    when(room > 0.2, 1) + when(room < -0.2, -1),
    when(below && size > below.size * step, 0.7),
    when(above && room <= 0.2 && size * step < above.size, -0.7),
    when(isBold(line) || line.heading, 1) + when(isItalic, -0.7),
    when(line.weight && below?.weight && line.weight > below.weight * 1.2, 1),
    when(line.weight && above?.weight && line.weight * 1.2 < above.weight, -1),
  ].reduce((a, b) => a + b);
}

function headingSigns(line: MenuLine, nameSize: number, items: number, usualGap: number): number {
  const { lead, rest, text, size, isPriced, gap = usualGap + 1 } = line;
  const words = wordsIn(lead).length;
  const larger = size / (nameSize || size);
  return [
    -0.5,
    when(isPriced, -3) + when(line.isNumbered, -2),
    items > 1 ? 2 : -1,
    when(larger > 1.12, 1) +
      when(larger > 1.35, 1) +
      when(larger > 2, 4) +
      when(larger < 0.92, -1.5),
    when(looksLikeHeading(text, true) || looksLikeHeading(lead, true), 2),
    when(isInCapitals(lead), 0.5) + when(WEEKDAY.test(text), 4),
    when(words > 5, -2) + when(/,|\p{L}\.$/u.test(lead), -1),
    // A list of ingredients follows a dish's name.
    when(rest.split(',').length > 3, -3),
    when(carriesOn(line), -2),
    gap > usualGap + 0.5 ? 0.7 : -0.7,
  ].reduce((a, b) => a + b);
}

/** For each line, how many priced lines follow before the next in its style. */
function pricesUnder(lines: MenuLine[]): number[] {
  const atNext = new Map<string, number>();
  let count = 0;
  return lines
    .toReversed()
    .map(({ style, isPriced }) => {
      const under = count - (atNext.get(style) ?? 0);
      if (isPriced) count += 1;
      atNext.set(style, count);
      return under;
    })
    .reverse();
}

/** Whether several described dishes follow a priced line before any other price, as under "Juices 9". */
function pricesSeveral(lines: MenuLine[], index: number): boolean {
  const line = lines[index];
  if (!line?.isPriced || !line.lead || line.rest) return false;
  let end = index + 1;
  while (lines[end]?.isPriced === false) end++;
  const under = lines.slice(index + 1, end);
  const names = under.filter(({ style, lead, rest, size }, at) => {
    const isDescribed =
      rest.includes(',') || (style !== under[at + 1]?.style && under[at + 1]?.text.includes(','));
    return isDescribed && size <= line.size && /^\p{Lu}[^,.]{2,35}$/u.test(lead);
  });
  return [...Map.groupBy(names, ({ style }) => style).values()].some(
    ({ length }) => length >= MIN_SHARING,
  );
}
