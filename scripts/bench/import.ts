import { menuCsv } from '../../src/lib/menu-csv.ts';
import { decodeText } from '../../src/menu-reader/formats/decode-text.ts';
import { planReading } from '../../src/menu-reader/plan/plan-reading.ts';
import { readMenuFile } from '../../src/menu-reader/read-menu-file.ts';
import { longMenu } from './long-menu.ts';
import { medians, ratio, timed, type Bench } from './measure.ts';

const ROUNDS = 7;

/** A second import in which every price has changed, and the rows must be matched by name. */
function importing(count: number) {
  const menu = longMenu(count);
  const file = new TextEncoder().encode(
    menuCsv(menu.map((item) => ({ ...item, id: '', price: 1 }))),
  );
  return () =>
    timed(async () => {
      const { changed } = planReading(await readMenuFile(file), menu, {
        isAllergenSheet: false,
      }).plan;
      if (changed.length !== count) throw new Error(`Only ${changed.length} items were matched.`);
    });
}

/** The slowest kind to tell: Windows-1252, with its only accent on the last line. */
function decoding(byteCount: number) {
  const file = Buffer.from('Rosé,9'.padStart(byteCount, 'Beef stew,19\n'), 'latin1');
  return () => timed(() => decodeText(file));
}

export const benchImport: Bench = async () => [
  ratio(
    'Reading and comparing 5,000 items, against 500',
    await medians(ROUNDS, importing(5000), importing(500)),
    12,
  ),
  ratio(
    'Decoding a 5 MB file, against 500 kB',
    await medians(ROUNDS, decoding(5_000_000), decoding(500_000)),
    12,
  ),
];
