import { blankItem } from '../../src/domain/menu/item.ts';
import { tonightAt } from '../../src/domain/tonight/tonight.ts';

const DAY = '2027-03-12';
const RESTAURANT = { id: 'here' };
export const NAMES = ['Oysters', 'Ribeye', 'Risotto', 'Halibut', 'Tiramisu', 'Gazpacho'];

/** Each row is an item, with `isSpecial`, `stock` and `isPushed` for what the manager did to it. */
export function briefing(rows, note = '') {
  const items = rows.map((row, index) => ({
    ...blankItem(`item-${index}`, 'dish'),
    menuId: 'menu',
    restaurantId: 'here',
    version: 1,
    ...row,
  }));
  const marked = (stock) =>
    items
      .filter((item) => item.stock === stock)
      .map(({ id }) => ({ restaurantId: 'here', itemId: id, endsOn: DAY }));
  const workspace = {
    menus: [{ id: 'menu', name: 'Dinner', restaurantIds: ['here'], startsOn: null, endsOn: null }],
    components: [],
    items: items.filter(({ isSpecial }) => !isSpecial),
    specials: items.filter(({ isSpecial }) => isSpecial),
    soldOut: marked('out'),
    runningLow: marked('low'),
    briefings: [
      {
        restaurantId: 'here',
        day: DAY,
        note,
        pushedId: items.find(({ isPushed }) => isPushed)?.id,
      },
    ],
    readings: [],
  };
  return tonightAt(workspace, RESTAURANT, DAY);
}

export const menuWith = (changes = {}) =>
  NAMES.map((name, index) => ({ name, section: 'Mains', price: 10 + index, ...changes[name] }));
