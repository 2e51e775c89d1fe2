import { characterCount } from '../text.ts';
import type { Faults } from './faults.ts';
import type { Season } from './item.ts';
import { seasonFaults } from './season.ts';

const MAX_NAME = 120;

/** What is wrong with a menu's name and dates, as they were typed. */
export function menuFaults(menu: Season & { name: string }): Faults {
  const faults: Faults = {};
  if (!menu.name) faults.name = { code: 'no_name' };
  if (characterCount(menu.name) > MAX_NAME) faults.name = { code: 'too_long', most: MAX_NAME };
  return { ...faults, ...seasonFaults(menu) };
}
