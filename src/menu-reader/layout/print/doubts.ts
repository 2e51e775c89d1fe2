import type { CheckedField } from '../../origin.ts';
import type { Entry } from '../list-entry.ts';
import { amountsIn } from './amounts.ts';
import { median, shareOf } from './averages.ts';
import type { MenuLine } from './menu-line.ts';
import { pricedLines, type PrintedItem } from './printed-item.ts';
import { runsBetween, type LineRun } from './typed-line.ts';

/** Below these, a recognised word is wrong often enough to be worth a look. */
const SURE = { price: 0.93, word: 0.75 };
/** A price this many times its section's usual one, or this small a part of it, has lost or gained a digit. */
const ODD_PRICE = 6;
const MAX_NAME = 90;

/** For each item, what was not read surely. */
export function doubtsOf(items: PrintedItem[], entries: Entry[]): CheckedField[][] {
  const firstPrice = ({ names, details }: PrintedItem) =>
    pricedLines(names, details)[0]?.amounts.at(-1)?.price;
  const arePriced = shareOf(items, firstPrice) > 0.3;
  const usual = new Map(
    [...Map.groupBy(items, ({ section }) => section)].map(([section, all]) => [
      section,
      median(all.flatMap((item) => firstPrice(item) ?? [])),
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
          ? arePriced &&
            !isMarket &&
            (!section.priced ||
              hasBlurredPrice(section.priced) ||
              section.priced.amounts.length > 1)
          : Math.max(price / usualPrice, names[0]?.isScanned ? usualPrice / price : 0) >
              ODD_PRICE ||
            priced.some(hasBlurredPrice) ||
            (priced.length > 1 && priced.some(({ amounts, lead }) => lead || !amounts[0]?.label)) ||
            [title, ...notes].some((text) =>
              amountsIn(text).some(({ isMoney, isExtra }) => isMoney && !isExtra),
            ),
      description: details.some(({ runs }) => isBlurred(runs, SURE.word / 2)),
    };
    return (['name', 'price', 'description'] as const).filter((field) => doubts[field]);
  });
}

const isBlurred = (runs: LineRun[], sure: number) =>
  runs.some(({ confidence = 1, text }) => confidence < sure && /[\p{L}\p{N}]/u.test(text));

const hasBlurredPrice = ({ amounts, runs }: MenuLine) =>
  amounts.some(({ start, end }) => isBlurred(runsBetween(runs, start, end), SURE.price));
