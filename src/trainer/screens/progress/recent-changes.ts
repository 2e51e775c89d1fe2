import { DAY_MS, formatDay } from '../../../domain/days.ts';
import {
  allergenName,
  ALLERGENS,
  allergensThatAre,
  allergenSummary,
  type Allergen,
  isMarked,
  STATUS_LABELS,
  statusOf,
} from '../../../domain/menu/allergens.ts';
import { nameKey } from '../../../domain/menu/fold.ts';
import {
  DETAIL_LABELS,
  DETAILS,
  detailText,
  type Detail,
  type Item,
} from '../../../domain/menu/item.ts';
import { namesakeNotes, withNote } from '../../../domain/menu/namesakes.ts';
import { isInSeason } from '../../../domain/menu/season.ts';
import { gistOf, wordingOf } from '../../../domain/training/rewording.ts';
import { listed } from '../../../domain/wording.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import { sidesOf, type LogEntry } from '../../api/log-entry.ts';
import type { SavedItem } from '../../../domain/team/workspace.ts';

export const RECENT_DAYS = 7;
/** Short enough to give with what they were. */
const FIGURES: Detail[] = ['price', 'glassPrice', 'bottlePrice', 'vintage'];
const TOLD_OTHERWISE: Detail[] = ['name', 'leaveOut', 'startsOn', 'endsOn'];

export interface News {
  name: string;
  text: string;
  /** An allergen that is now in it comes before all else. */
  urgency: number;
  /** Marked now, and not all week. */
  newAllergens?: Allergen[];
}

/** What the floor should hear of each item: what changed this week, and whether it comes or goes. */
export function newsOf(
  items: (SavedItem & { menuName: string })[],
  entries: LogEntry[],
  now: number,
  today: string,
): News[] {
  const byItem = Map.groupBy(entries, ({ context }) => context.item);
  const firstAddedAt = items.reduce(
    (first, { createdAt }) => Math.min(first, toEpochMs(createdAt)),
    Infinity,
  );
  const isNear = (day: string | null): day is string =>
    day !== null && Math.abs(Date.parse(day) - Date.parse(today)) <= RECENT_DAYS * DAY_MS;

  const notes = namesakeNotes(
    items.filter((item) => isInSeason(item, today) || isNear(item.startsOn) || isNear(item.endsOn)),
  );
  const menus = new Map(items.map(({ menuId, menuName }) => [menuId, menuName]));
  const served = new Set(
    items.filter((item) => isInSeason(item, today)).map(({ name }) => nameKey(name)),
  );
  const deleted = entries
    .filter(({ action, menuId }) => action === 'item.deleted' && menus.has(menuId ?? ''))
    .map(({ context: { name = '' }, menuId }): News => {
      if (!served.has(nameKey(name))) return { name, text: 'Off the menu.', urgency: 2 };
      const text = `Taken off ${menus.get(menuId ?? '')}. Another of this name is still served.`;
      return { name, text, urgency: 2 };
    });

  return items
    .flatMap((item): News | [] => {
      const { startsOn, endsOn } = item;
      const name = withNote(item.name, notes.get(item.id));
      if (isNear(startsOn) && startsOn > today)
        return { name, ...arrival(item, `Starts ${formatDay(startsOn)}.`) };
      if (isNear(endsOn) && endsOn < today) return { name, text: 'Off the menu.', urgency: 2 };
      if (!isInSeason(item, today)) return [];

      const earlier = earlierStates(item, byItem.get(item.id) ?? []);
      const changed = changeNews(earlier, item);
      // A restaurant's first import is its menu, and no news.
      const addedAt = toEpochMs(item.createdAt);
      const isNew =
        isNear(startsOn) || (addedAt > firstAddedAt && now - addedAt < RECENT_DAYS * DAY_MS);
      if (isNew && changed.urgency < 4)
        return {
          name,
          ...arrival(
            item,
            ['New.', ...renaming(earlier, item), ...newLeaveOut(earlier, item)].join(' '),
          ),
        };
      return changed.text ? { name, ...changed } : [];
    })
    .concat(deleted)
    .sort((a, b) => b.urgency - a.urgency);
}

function arrival(item: Item, lead: string): Omit<News, 'name'> {
  const newAllergens = ALLERGENS.filter((allergen) => isMarked(item, allergen));
  const text = `${lead} ${allergenSummary(item.allergens)} ${item.description}`;
  return { text, urgency: newAllergens.length > 0 ? 3 : 2, newAllergens };
}

/** The item as it was before each of these changes, the oldest first. */
function earlierStates(item: Item, entries: LogEntry[]): Item[] {
  const states: Item[] = [];
  for (const entry of entries.toReversed())
    states.unshift({ ...(states[0] ?? item), ...sidesOf(entry)[0] });
  return states;
}

function renaming(earlier: Item[], { name }: Item): string[] {
  const former = earlier.filter((state) => gistOf(state.name) !== gistOf(name));
  const names = [...new Map(former.map((state) => [gistOf(state.name), state.name])).values()];
  return names.length > 0 ? [`Was called ${listed(names)}.`] : [];
}

/** The note is a promise, so it is given only while something is removable. */
function newLeaveOut(earlier: Item[], after: Item): string[] {
  if (earlier.every(({ leaveOut }) => gistOf(leaveOut) === gistOf(after.leaveOut))) return [];
  const note = allergensThatAre('removable', after).length > 0 && wordingOf(after, 'leaveOut');
  return [`${DETAIL_LABELS.leaveOut}: ${note || 'ask the kitchen'}.`];
}

/** Staff may have learned any of the week's states, so an allergen is compared with them all. */
function changeNews(earlier: Item[], after: Item): Omit<News, 'name'> {
  const [before = after] = earlier;
  const allergens = ALLERGENS.filter((allergen) =>
    earlier.some((state) => {
      const [was, is] = [statusOf(state, allergen), statusOf(after, allergen)];
      // A first confirmation of free changes nothing that a server was telling guests to avoid.
      return was !== is && !(was === 'unknown' && is === 'free');
    }),
  );
  const markedFirst = allergens.toSorted(
    (a, b) => Number(isMarked(after, b)) - Number(isMarked(after, a)),
  );
  const byStatus = [...Map.groupBy(markedFirst, (allergen) => statusOf(after, allergen))].map(
    ([status, group]) => {
      const isMany = status === 'unknown' && group.length > 4;
      const names = isMany ? `${group.length} allergens` : listed(group.map(allergenName));
      // Without "now", the line would read as all that the item contains.
      return `Now ${STATUS_LABELS[status].toLowerCase()}: ${names}.`;
    },
  );
  const details = DETAILS.flatMap((key) => {
    const [was, is] = [detailText(before[key]), detailText(after[key])];
    if (was === is || TOLD_OTHERWISE.includes(key)) return [];
    const former = was && FIGURES.includes(key) ? ` (was ${was})` : '';
    return `${DETAIL_LABELS[key]}: ${is || 'none'}${former}.`;
  });
  const [renamed, leaveOut] = [renaming(earlier, after), newLeaveOut(earlier, after)];
  const newAllergens = allergens.filter((allergen) => isMarked(after, allergen));
  const leastUrgentFirst = [details, renamed, [...byStatus, ...leaveOut], newAllergens];
  return {
    text: [...byStatus, ...leaveOut, ...renamed, ...details].join(' '),
    urgency: 1 + leastUrgentFirst.findLastIndex(({ length }) => length > 0),
    newAllergens,
  };
}
