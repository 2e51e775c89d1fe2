// Whether something that is laid out like a chart is one.
import { most } from '../../most.ts';
import { around, down, outside, widthOf } from './boxes.ts';
import type { ChartTable } from './entries.ts';
import { isAllergenName } from './heading-rows.ts';
import { statusMeant } from './key.ts';
import { middleOf } from './lanes.ts';
import { endsInPrice, isPrice, isTick, isWords } from './signs.ts';
import { allergensIn, textOf } from './wording.ts';

/** With no tick to show for it, a chart needs this many allergens and dishes. */
const UNTICKED = { allergens: 5, dishes: 3 };

/** A menu's dishes name allergens too, but with other words, as in "Fish pie". */
export const isPlainlyHeaded = ({ lanes }: ChartTable) =>
  most(
    lanes.filter(({ heading }) => allergensIn(heading).length > 0),
    ({ heading }) => isAllergenName(heading.replace(/^contains |[\d*]/gi, '')),
  );

/** A menu's footer may name every allergen in a row, but has no ticks under them, or has a menu there. */
export function isChart(table: ChartTable): boolean {
  const { ticks, clutter, dishes } = tally(table);
  if (table.row.isWorded) return ticks > 1 && ticks > dishes / 3;
  // Three allergens may stand in a row by chance. A grid that names none was found by its ticks.
  const isPlain = table.row.named > 3 || (table.row.named === 0 && table.headings.length > 0);
  if (ticks > 1) return clutter < ticks / 2 && (isPlain || ticks > dishes / 2);
  const { named, left, right, top } = table.row;
  const under = table.sheet.spans.filter(
    (span) =>
      span.top > top &&
      down(span) > table.body.top &&
      down(span) < table.body.bottom &&
      span.right > left &&
      span.left < right &&
      (isWords(span.text) || isPrice(span.text)),
  );
  const last = table.entries.at(-1)?.box.bottom ?? 0;
  const isClear = under.filter((span) => span.top < last).length <= dishes / 4;
  const isPriced = most(
    table.entries,
    ({ name, description }) => endsInPrice(name) || endsInPrice(description),
  );
  return (
    !isPriced &&
    isPlainlyHeaded(table) &&
    named >= UNTICKED.allergens &&
    dishes >= UNTICKED.dishes &&
    isClear
  );
}

export function tally({ entries, row }: ChartTable) {
  const counts = {
    ticks: 0,
    clutter: 0,
    dishes: entries.filter((entry) => !entry.isSection).length,
  };
  for (const [lane, { spans, drawn, shade }] of entries.flatMap(({ cells }) => [...cells])) {
    if (outside(middleOf(lane), row.left, row.right) > 0) continue;
    const text = textOf(spans);
    if (row.isWorded) {
      counts.ticks += Math.min(1, allergensIn(text).length);
      continue;
    }
    const fits = widthOf(around(spans)) < 1.3 * Math.max(row.pitch, lane.to - lane.from);
    const isWorded = fits && (allergensIn(text).length > 0 || statusMeant(text) !== undefined);
    if (isPrice(text) || (/\p{L}{4}/u.test(text) && !isWorded)) counts.clutter++;
    else if (row.named === 0 && text === '1') counts.ticks++;
    else if (drawn.length > 0 || shade || isWorded || spans.some((span) => isTick(span.text)))
      counts.ticks++;
  }
  return counts;
}
