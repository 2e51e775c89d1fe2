import * as z from 'zod/mini';
import { DAY_MS, formatDay } from '../../../../domain/days.ts';
import {
  allergenName,
  ALLERGENS,
  allergenSummary,
  type Allergen,
  isMarked,
  STATUS_LABELS,
  statusOf,
} from '../../../../domain/menu/allergens.ts';
import {
  DETAIL_LABELS,
  DETAILS,
  detailText,
  type Detail,
  type Item,
} from '../../../../domain/menu/item.ts';
import { isInSeason } from '../../../../domain/menu/season.ts';
import { listed } from '../../../../domain/wording.ts';
import { resultOf } from '../../../../lib/query-result.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { toEpochMs } from '../../../../lib/timestamp.ts';
import { logEntrySchema, sidesOf, type LogEntry } from '../../../../lib/trainer/log-entry.ts';
import type { SavedItem } from '../../../../lib/trainer/workspace.ts';

export const RECENT_DAYS = 7;
const PAGE_SIZE = 1000;
/** Short enough to give with what they were. */
const FIGURES: Detail[] = ['price', 'glassPrice', 'bottlePrice', 'vintage'];

/** The week's changes to items, the oldest first. */
export async function fetchRecentEntries(now: number): Promise<LogEntry[]> {
  const since = new Date(now - RECENT_DAYS * DAY_MS).toISOString();
  const entries: LogEntry[] = [];
  for (let isDone = false; !isDone;) {
    const after = entries.at(-1)?.id ?? 0;
    const query = supabase
      .from('activity_log')
      .select()
      .in('action', ['item.changed', 'item.deleted'])
      .gt('created_at', since)
      .gt('id', after)
      .order('id')
      .limit(PAGE_SIZE);
    const page = z.parse(z.array(logEntrySchema), await resultOf(query));
    entries.push(...page);
    isDone = page.length < PAGE_SIZE;
  }
  return entries;
}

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
  items: SavedItem[],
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

  const menus = new Set(items.map(({ menuId }) => menuId));
  const deleted = entries
    .filter(({ action, menuId }) => action === 'item.deleted' && menus.has(menuId ?? ''))
    .map(({ context }): News => ({ name: context.name ?? '', text: 'Off the menu.', urgency: 2 }));

  return items
    .flatMap((item): News | [] => {
      const { name, startsOn, endsOn } = item;
      if (isNear(startsOn) && startsOn > today)
        return arrival(item, `Starts ${formatDay(startsOn)}.`);
      if (isNear(endsOn) && endsOn < today) return { name, text: 'Off the menu.', urgency: 2 };
      if (!isInSeason(item, today)) return [];

      const changed = changeNews(earlierStates(item, byItem.get(item.id) ?? []), item);
      // A restaurant's first import is its menu, and no news.
      const addedAt = toEpochMs(item.createdAt);
      const isNew =
        isNear(startsOn) || (addedAt > firstAddedAt && now - addedAt < RECENT_DAYS * DAY_MS);
      if (isNew && changed.urgency < 4) return arrival(item, 'New.');
      return changed.text ? { name, ...changed } : [];
    })
    .concat(deleted)
    .sort((a, b) => b.urgency - a.urgency);
}

function arrival(item: Item, lead: string): News {
  const newAllergens = ALLERGENS.filter((allergen) => isMarked(item, allergen));
  const text = `${lead} ${allergenSummary(item.allergens)} ${item.description}`;
  return { name: item.name, text, urgency: newAllergens.length > 0 ? 3 : 2, newAllergens };
}

/** The item as it was before each of these changes, the oldest first. */
function earlierStates(item: Item, entries: LogEntry[]): Item[] {
  const states: Item[] = [];
  for (const entry of entries.toReversed())
    states.unshift({ ...(states[0] ?? item), ...sidesOf(entry)[0] });
  return states;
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
    if (was === is || key === 'startsOn' || key === 'endsOn') return [];
    const former = was && FIGURES.includes(key) ? ` (was ${was})` : '';
    return `${DETAIL_LABELS[key]}: ${is || 'none'}${former}.`;
  });
  const urgency = allergens.some((allergen) => isMarked(after, allergen))
    ? 4
    : allergens.length > 0
      ? 3
      : 1;
  return {
    text: [...byStatus, ...details].join(' '),
    urgency,
    newAllergens: allergens.filter((allergen) => isMarked(after, allergen)),
  };
}
