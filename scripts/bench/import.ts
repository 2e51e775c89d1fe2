import { planImport } from '../../src/menu-reader/plan/plan.ts';
import { menuCsv } from '../../src/lib/menu-csv.ts';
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
      const { items } = await readMenuFile(file);
      const { changed } = planImport(items, menu, {
        isAllergenSheet: false,
        settlements: {},
        renamed: {},
      });
      if (changed.length !== count) throw new Error(`Only ${changed.length} items were matched.`);
    });
}

export const benchImport: Bench = async () => [
  ratio(
    'Reading and comparing 5,000 items, against 500',
    await medians(ROUNDS, importing(5000), importing(500)),
    12,
  ),
];
