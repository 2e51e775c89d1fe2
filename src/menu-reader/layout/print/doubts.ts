import type { CheckedField } from '../../origin.ts';
import { isRemark } from '../headings.ts';
import type { Entry } from '../list-entry.ts';
import { amountsIn } from './amounts.ts';
import { median } from '../../quantile.ts';
import { greatest, least, shareOf } from './averages.ts';
import { isNameAndList } from './cues.ts';
import { isOtherSize, type MenuLine } from './menu-line.ts';
import { pricedLines, type PrintedItem } from './printed-item.ts';
import { runsBetween, textOf, type LineRun } from './typed-line.ts';

/** Below these, a recognised word is wrong often enough to be worth a look. */
const SURE = { price: 0.93, name: 0.75, description: 0.4 };
/** A price this many times its section's usual one has gained a digit, or is some other number. */
const ODD_PRICE = 6;
/** No bottle costs this many glasses. */
const MAX_SPREAD = 12;
const MAX_NAME = 90;
/** In sizes of type. */
const FAR = 2.5;
/** The share of a page's words. */
const HAZY = 0.05;
/** The share of a menu's prices that are written in its usual way. */
const USUAL_WAY = 0.6;

/** Tells what of an item was not read surely, by how it compares with the menu's others. */
export function doubterOf(
  items: PrintedItem[],
): (item: PrintedItem, entry: Entry) => CheckedField[] {
  // With no price anywhere, any document would make a list of items.
  const isUnanchored = items.every((item) => priceOf(item) === undefined && !item.section.priced);
  const isPriceInDoubt = priceDoubterOf(items);
  // What hardly looks like a name may be the rest of the item above, and hold its true price.
  const mayGoOn = new Set(
    items.filter((item, index) => {
      const next = items[index + 1];
      return next?.section === item.section && (next.sureness < 0 || mayEndSentence(next, item));
    }),
  );
  // A name with no price, close under one with no description, may be its second line.
  const mayRunOn = new Set(
    items.filter(({ names, details }, index) => {
      const next = items[index + 1];
      const isClose = next && (next.names[0].gap ?? Infinity) < (names[0].gap ?? 0) - 0.2;
      return isClose && details.length === 0 && names[0].isPriced && !next.names[0].isPriced;
    }),
  );
  return (item, entry) => {
    const { names, details, sureness } = item;
    const doubts = {
      name:
        sureness < 0 ||
        isUnanchored ||
        isRemark(entry.title) ||
        mayRunOn.has(item) ||
        /^(?:the|an?|el|l[ae]|our)$/i.test(entry.title) ||
        entry.title.length > MAX_NAME ||
        names.some(({ runs, amounts }) =>
          isBlurred(runsBetween(runs, 0, amounts[0]?.start), SURE.name),
        ),
      price:
        isPriceInDoubt(item) ||
        mayGoOn.has(item) ||
        [entry.title, ...entry.notes].some(hasMoneyLeft),
      description: details.some(
        ({ runs, gap }) => gap === undefined || isBlurred(runs, SURE.description),
      ),
    };
    return (['name', 'price', 'description'] as const).filter((field) => doubts[field]);
  };
}

/** As "espresso, cream 14" may, straight after "Flan, Licor 43". */
const mayEndSentence = ({ names: [next] }: PrintedItem, { names: [name], details }: PrintedItem) =>
  details.length === 0 &&
  name.rest !== '' &&
  name.amounts.some(({ isMoney }) => !isMoney) &&
  /^\p{Lu}/u.test(name.lead) &&
  /^\p{Ll}/u.test(next.lead);

const priceOf = (item: PrintedItem) => pricedLines(item)[0]?.amounts.at(-1)?.price;

function priceDoubterOf(items: PrintedItem[]): (item: PrintedItem) => boolean {
  const normOf = (some: PrintedItem[]) => {
    const prices = some.flatMap((item) => priceOf(item) ?? []);
    return { count: prices.length, share: prices.length / some.length, price: median(prices) };
  };
  const menu = normOf(items);
  const sections = new Map(
    [...Map.groupBy(items, ({ section }) => section)].map(([section, all]) => [
      section,
      normOf(all),
    ]),
  );
  const nameStyles = new Set(
    items.flatMap(({ names: [name] }) => (name.isPriced ? name.style : [])),
  );
  const ways = Map.groupBy(items.flatMap(pricedLines), writtenAs);
  const hazyPages = hazyPagesOf(items);
  // A picture loses a point or a last digit with no doubt of what is left.
  const mayBeMisread = (line: MenuLine) =>
    hazyPages.has(line.place?.page) ||
    (ways.get(writtenAs(line))?.length ?? 0) < menu.count * USUAL_WAY ||
    /[\p{L}\d]/u.test(line.marks) ||
    /\d[.,]\d\d/.test(line.rest) ||
    line.amounts.some(({ start, end }) =>
      isBlurred(runsBetween(line.runs, start, end), SURE.price),
    );

  return (item) => {
    const { names, details, section } = item;
    const [priced, price, isScanned] = [
      pricedLines(item),
      priceOf(item),
      names[0].lookOf !== undefined,
    ];
    if (price === undefined) {
      if (section.priced)
        return (
          isScanned ||
          // A heading with a price may as well be an item, if it is set like one.
          nameStyles.has(section.priced.style) ||
          isHigher(names[0], section.priced) ||
          names.some(({ text }) => amountsIn(text).some(({ isExtra }) => isExtra))
        );
      return menu.share > 0.3 && ![...names, ...details].some(({ isMarket }) => isMarket);
    }
    const near = sections.get(section) ?? menu;
    const usual = (near.count > 2 ? near : menu).price;
    const all = priced.flatMap(({ amounts }) => amounts);
    return (
      price > usual * ODD_PRICE ||
      greatest(all.map((one) => one.price)) > MAX_SPREAD * least(all.map((one) => one.price)) ||
      (near.share < 0.4 && shareOf(all, ({ isMoney }) => isMoney) === 0) ||
      (priced.length > 1 && !areSizes(priced)) ||
      details.some((line) => line.amounts.length > 0 && !priced.includes(line)) ||
      isFarFromName(item) ||
      (!names[0].isPriced && [names[0], ...priced].every(isNameAndList)) ||
      (isScanned && (price < (2 * usual) / ODD_PRICE || priced.some(mayBeMisread)))
    );
  };
}

/** Where many words are blurred, a wrong digit can still look sure. */
function hazyPagesOf(items: PrintedItem[]): Set<number | undefined> {
  const lines = items
    .flatMap(({ names, details }) => [...names, ...details])
    .filter(({ lookOf }) => lookOf);
  const isHazy = (onPage: MenuLine[]) => {
    const words = onPage.flatMap(({ runs }) =>
      runs.filter(({ confidence }) => confidence !== undefined),
    );
    return shareOf(words, (word) => isBlurred([word], SURE.name)) > HAZY;
  };
  return new Set(
    [...Map.groupBy(lines, ({ place }) => place?.page)]
      .filter(([, all]) => isHazy(all))
      .map(([page]) => page),
  );
}

/** Several priced lines that each say which size they are for. */
const areSizes = ([first, ...others]: MenuLine[]) =>
  first !== undefined &&
  ([first, ...others].every(({ amounts, lead }) => !lead && amounts[0]?.label) ||
    others.every((line) => isOtherSize(line, first)));

const hasMoneyLeft = (text: string) =>
  amountsIn(text).some(({ isMoney, isExtra }) => isMoney && !isExtra);

/** At the top of the next column, a dish may be past the reach of its heading's price. */
const isHigher = ({ place }: MenuLine, { place: other }: MenuLine) =>
  place !== undefined && place.page === other?.page && place.top < other.top;

/** Its price was found only past a wide blank, or at the top of another column or page. */
function isFarFromName({ names, details }: PrintedItem): boolean {
  const lines = [...names, ...details];
  return lines
    .slice(1, lines.findIndex(({ isPriced }) => isPriced) + 1)
    .some(({ gap = Infinity }) => gap > FAR);
}

/** `$0.00` for `$12.99`. */
const writtenAs = ({ amounts, runs }: MenuLine) =>
  amounts
    .map(({ start, end }) =>
      textOf(runs).slice(start, end).replace(/\d+/, '0').replace(/\d/g, '0').replace(/[,\s]/g, '.'),
    )
    .join();

const isBlurred = (runs: LineRun[], sure: number) =>
  runs.some(({ confidence = 1, text }) => confidence < sure && /[\p{L}\p{N}]/u.test(text));
