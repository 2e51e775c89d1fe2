import { layOut } from '../../src/menu-reader/layout/lay-out.ts';
import { reportedItem } from '../../src/menu-reader/report.ts';

const [LETTER, LEADING] = [5, 13];
const TYPES = {
  '#': { size: 16, font: 'display' },
  '*': { size: 10, font: 'strong' },
  _: { size: 9, font: 'slanted' },
  '': { size: 10, font: 'plain' },
};

/**
 * A page as it is drawn in a test. `#Large#`, `*strong*` and `_small_` change the type, and two spaces
 * are a gap. `more` gives a span anything else that it has.
 */
export function typeset(drawing: string, more?) {
  const spans = drawing.split('\n').flatMap((row, index) =>
    [...row.matchAll(/([#*_])(.+?)\1|[^\s#*_]+(?: [^\s#*_]+)*/g)].map((match) => {
      const [whole, mark = '', text = whole] = match;
      const { size, font } = TYPES[mark];
      const [left, baseline] = [40 + match.index * LETTER, 60 + index * LEADING];
      const box = { left, right: left + whole.length * LETTER };
      const span = {
        text,
        size,
        font,
        ...box,
        top: baseline - size * 0.8,
        bottom: baseline + size * 0.2,
      };
      return { ...span, ...more?.(span) };
    }),
  );
  return { width: 700, height: 600, spans };
}

export const readPages = (...pages) => layOut({ holds: 'pages', pages }, []).read();

/** Each item as `Section / Name / description / prices`, with what to check after a `!`. */
export const summaryOf = ({ items, origins }) =>
  items.map(reportedItem).map(({ section, name, description, price, sizes }, index) => {
    const prices = sizes.map((size) => `${size.label} ${size.price}`).join(', ') || price;
    const checks = origins[index].needsCheck.map((field) => ` !${field}`).join('');
    return [section, name, description, prices].filter(Boolean).join(' / ') + checks;
  });
