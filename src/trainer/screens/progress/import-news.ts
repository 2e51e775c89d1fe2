import { plural } from '@lingui/core/macro';
import type { News } from './item-news.ts';

/** More than these from one save is an import, and no evening's specials. */
const MOST_TOLD_SINGLY = 4;

const HEADLINES = {
  added: (count: number) => plural(count, { other: '# new items. Look up their allergens:' }),
  changed: (count: number) => plural(count, { other: '# items have new prices or details:' }),
  removed: (count: number) => plural(count, { other: '# items are off the menu:' }),
};

/** An import is one line, so that it leaves room for the week's other news. A changed allergen is never folded in. */
export function withImportsAsOne(news: News[]): News[] {
  const batches = Map.groupBy(news, (one) => (one.batch ? JSON.stringify(one.batch) : one));
  return [...batches.values()].flatMap((alike) => {
    const [{ batch, urgency = 0 } = {}] = alike;
    if (!batch || alike.length <= MOST_TOLD_SINGLY) return alike;
    const names = alike.map(({ name }) => name).join(' · ');
    return {
      name: batch.menu,
      text: `${HEADLINES[batch.is](alike.length)} ${names}`,
      urgency: Math.min(2, urgency),
      newAllergens: [...new Set(alike.flatMap(({ newAllergens = [] }) => newAllergens))],
    };
  });
}
