import { ALLERGENS, statusOf, type Allergens } from './allergens.ts';

interface Marked {
  id: string;
  allergens: Allergens;
}

/** To confirm an unknown as free changes nothing in the dish. The database has the same rule. */
const isNews = (was: Marked, now: Marked) =>
  ALLERGENS.some((allergen) => {
    const [from, to] = [statusOf(was, allergen), statusOf(now, allergen)];
    return from !== to && !(from === 'unknown' && to === 'free');
  });

/** Whether staff are to be told of an allergen of any item that is in both lists. */
export function hasAllergenNews(before: Marked[], after: Marked[]): boolean {
  const earlier = new Map(before.map((item) => [item.id, item]));
  return after.some((item) => isNews(earlier.get(item.id) ?? item, item));
}
