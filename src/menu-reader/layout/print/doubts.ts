import type { CheckedField } from '../../origin.ts';
import type { Entry } from '../list-entry.ts';
import { amountsIn } from './amounts.ts';
import { greatest, least, median, shareOf } from './averages.ts';
import type { MenuLine } from './menu-line.ts';
import { pricedLines, type PrintedItem } from './printed-item.ts';
import { runsBetween, textOf, type LineRun } from './typed-line.ts';

/** Below these, a recognised word is wrong often enough to be worth a look. */
const SURE = { price: 0.93, word: 0.75 };
/** A price this many times its section's usual one, or this small a part of it, has lost or gained a digit. */
const ODD_PRICE = 6;
/** No bottle costs this many glasses. */
const MAX_SPREAD = 12;
const MAX_NAME = 90;
/** The share of a menu's prices that are written in its usual way. */
const USUAL_WAY = 0.6;

/** For each item, what was not read surely. */
export function doubtsOf(items: PrintedItem[], entries: Entry[]): CheckedField[][] {
  const firstPrice = ({ names, details }: PrintedItem) =>
    pricedLines(names, details)[0]?.amounts.at(-1)?.price;
  const arePriced = shareOf(items, firstPrice) > 0.3;
  const pricedByLook = Map.groupBy(
    items.flatMap(({ names, details }) => pricedLines(names, details)),
    writtenAs,
  );
  // A picture loses a point or a last digit without any doubt of what is left.
  const isOddlyWritten = (line: MenuLine) =>
    (pricedByLook.get(writtenAs(line))?.length ?? 0) < items.length * USUAL_WAY ||
    /[\p{L}\d]/u.test(line.marks);
  const nameStyles = new Set(
    items.flatMap(({ names }) => names.flatMap(({ style, isPriced }) => (isPriced ? style : []))),
  );
  /** A heading with a price may as well be an item, if it is set like one. */
  const isSureOf = (heading?: MenuLine) =>
    heading !== undefined && !heading.lookOf && !nameStyles.has(heading.style);
  const pricesOf = (some: PrintedItem[]) => some.flatMap((item) => firstPrice(item) ?? []);
  const ofMenu = median(pricesOf(items));
  const usual = new Map(
    [...Map.groupBy(items, ({ section }) => section)].map(([section, all]) => [
      section,
      pricesOf(all).length > 2 ? median(pricesOf(all)) : ofMenu,
    ]),
  );

  return items.map((item, index) => {
    const { names, details, section, sureness } = item;
    const { title = '', notes = [] } = entries[index] ?? {};
    const priced = pricedLines(names, details);
    const [price, usualPrice = 0] = [firstPrice(item), usual.get(section)];
    const isMarket = [...names, ...details].some((line) => line.isMarket);
    const doubts: Partial<Record<CheckedField, boolean>> = {
      name:
        sureness < 0 ||
        title.length > MAX_NAME ||
        names.some(({ runs }) => isBlurred(runs, SURE.word)),
      price:
        price === undefined
          ? arePriced && !isMarket && !isSureOf(section.priced)
          : Math.max(price / usualPrice, names[0]?.lookOf ? usualPrice / price : 0) > ODD_PRICE ||
            priced.some(
              ({ amounts }) =>
                greatest(amounts.map((one) => one.price)) >
                MAX_SPREAD * least(amounts.map((one) => one.price)),
            ) ||
            crossesColumns(item) ||
            priced.some((line) => line.lookOf && (hasBlurredPrice(line) || isOddlyWritten(line))) ||
            (priced.length > 1 && priced.some(({ amounts, lead }) => lead || !amounts[0]?.label)) ||
            [title, ...notes].some((text) =>
              amountsIn(text).some(({ isMoney, isExtra }) => isMoney && !isExtra),
            ),
      description: details.some(({ runs }) => isBlurred(runs, SURE.word / 2)),
    };
    return (['name', 'price', 'description'] as const).filter((field) => doubts[field]);
  });
}

/** `$0.00` for `$12.99`. */
const writtenAs = ({ amounts, runs }: MenuLine) =>
  amounts
    .map(({ start, end }) =>
      textOf(runs).slice(start, end).replace(/\d+/, '0').replace(/\d/g, '0').replace(/[,\s]/g, '.'),
    )
    .join();

/** Its price was found only at the top of another column or page. */
function crossesColumns({ names, details }: PrintedItem): boolean {
  const lines = [...names, ...details];
  return lines
    .slice(1, lines.findIndex(({ isPriced }) => isPriced) + 1)
    .some(({ gap }) => gap === undefined);
}

const isBlurred = (runs: LineRun[], sure: number) =>
  runs.some(({ confidence = 1, text }) => confidence < sure && /[\p{L}\p{N}]/u.test(text));

const hasBlurredPrice = ({ amounts, runs }: MenuLine) =>
  amounts.some(({ start, end }) => isBlurred(runsBetween(runs, start, end), SURE.price));
