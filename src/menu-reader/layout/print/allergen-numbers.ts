// On a menu that numbers its allergens, `con nata 3,7` is no price.
import { amountsIn } from './amounts.ts';
import { runsBetween, textOf, type TypedLine } from './typed-line.ts';

const NUMBER = '(?:1[0-4]|[1-9])';
const LIST = new RegExp(
  String.raw`(?<=^|\p{L}[.)]? )${NUMBER}(?:(?:, ?|[.-])${NUMBER}){0,13}(?=\s*$|\s+\p{Sc}?\d+(?:[.,]\d\d| ?\p{Sc})|\s+\p{Sc}\d)`,
  'u',
);

/** Puts such numbers in brackets, where prices have a currency or cents and so look different. */
export function withNumbersBracketed(lines: TypedLine[]): TypedLine[] {
  const texts = lines.map(({ runs }) => textOf(runs));
  const amounts = texts.map(amountsIn);
  const withMoney = amounts.filter((all) => all.some(({ isMoney }) => isMoney)).length;
  if (withMoney < amounts.filter((all) => all.length > 0).length / 3) return lines;

  return lines.map((line, index) => {
    const { 0: list = '', index: start = 0 } = LIST.exec(texts[index] ?? '') ?? {};
    const end = start + list.length;
    const within =
      amounts[index]?.filter((amount) => amount.start >= start && amount.start < end) ?? [];
    if (line.isLegend || within.length === 0 || within.some(({ isMoney }) => isMoney)) return line;
    const { runs } = line;
    const bracketed = runsBetween(runs, start, end)
      .slice(0, 1)
      .map((run) => ({ ...run, text: `(${list})` }));
    return {
      ...line,
      runs: [...runsBetween(runs, 0, start), ...bracketed, ...runsBetween(runs, end)],
    };
  });
}
