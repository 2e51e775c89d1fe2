import { plural } from '@lingui/core/macro';
import { formatDay, listedUpTo } from '../../words/format.ts';
import type { News } from './item-news.ts';

/** More than these from one save is an import, and no evening's specials. */
const MOST_TOLD_SINGLY = 4;

const MOST_NAMED = 5;

const HEADLINES = {
  added: (count: number) => plural(count, { other: '# new items. Look up their allergens:' }),
  coming: (count: number, day: string) =>
    plural(count, { other: `# items start ${day}. Look up their allergens:` }),
  changed: (count: number) => plural(count, { other: '# items have new prices or details:' }),
  removed: (count: number) => plural(count, { other: '# items are off the menu:' }),
};

/** An import is one line, so that it leaves room for the week's other news. A changed allergen is never folded in. */
export function withImportsAsOne(news: News[]): News[] {
  const batches = Map.groupBy(news, (one) => (one.batch ? JSON.stringify(one.batch) : one));
  return [...batches.values()].flatMap((alike) => {
    const [{ batch } = {}] = alike;
    if (!batch || alike.length <= MOST_TOLD_SINGLY) return alike;
    const names = listedUpTo(
      MOST_NAMED,
      alike.map(({ name }) => name),
    );
    const day = batch.is === 'coming' ? formatDay(batch.at) : '';
    const newAllergens = [...new Set(alike.flatMap((one) => one.newAllergens ?? []))];
    return {
      name: batch.menu,
      text: `${HEADLINES[batch.is](alike.length, day)} ${names}.`,
      // After every change that is told singly, unless it brings allergens.
      urgency: newAllergens.length > 0 ? 2 : 0,
      newAllergens,
    };
  });
}
