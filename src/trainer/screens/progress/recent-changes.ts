import { t } from '@lingui/core/macro';
import { DAY_MS } from '../../../domain/days.ts';
import { nameKey } from '../../../domain/menu/fold.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { namesakeNotes, withNote } from '../../../domain/menu/namesakes.ts';
import { isInSeason } from '../../../domain/menu/season.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import type { SavedItem } from '../../../domain/team/workspace.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import { sidesOf, type LogEntry } from '../../api/log-entry.ts';
import { formatDay } from '../../words/format.ts';
import { priceLine } from '../../words/items.ts';
import { withImportsAsOne } from './import-news.ts';
import { componentNews } from './component-news.ts';
import { arrival, changeNews, marksBefore, newLeaveOut, renaming, type News } from './item-news.ts';

export const RECENT_DAYS = 7;

/** What the floor should hear of each item: what changed this week, and whether it comes or goes. */
export function newsOf(
  items: (SavedItem & Listing & { menuName: string })[],
  entries: LogEntry[],
  now: number,
  today: string,
): News[] {
  const components = componentNews(
    items.filter((item) => isInSeason(item, today)),
    entries,
  );
  const byItem = Map.groupBy(
    entries.filter((entry) => !components.told.has(entry)),
    ({ context }) => context.item,
  );
  const firstAddedAt = items.reduce(
    (first, { createdAt }) => Math.min(first, toEpochMs(createdAt)),
    Infinity,
  );
  const isNear = (day: string | null): day is string =>
    day !== null && Math.abs(Date.parse(day) - Date.parse(today)) <= RECENT_DAYS * DAY_MS;

  const notes = namesakeNotes(
    items.filter((item) => isInSeason(item, today) || isNear(item.startsOn) || isNear(item.endsOn)),
    priceLine,
  );
  const menus = new Map(items.map(({ menuId, menuName }) => [menuId, menuName]));
  const served = new Set(
    items.filter((item) => isInSeason(item, today)).map(({ name }) => nameKey(name)),
  );
  const deleted = entries
    .filter(({ action, menuId }) => action === 'item.deleted' && menus.has(menuId ?? ''))
    .map(({ context: { name = '' }, menuId, createdAt: at }): News => {
      const menu = menus.get(menuId ?? '') ?? '';
      const batch = { is: 'removed', at, menu } as const;
      if (!served.has(nameKey(name))) return { name, text: t`Off the menu.`, urgency: 2, batch };
      const text = t`Taken off ${menu}. Another of this name is still served.`;
      return { name, text, urgency: 2 };
    });

  const ofItems = items.flatMap((item): News | [] => {
    const { startsOn, endsOn, menuName: menu } = item;
    const name = withNote(item.name, notes.get(item.id));
    if (isNear(startsOn) && startsOn > today) {
      const day = formatDay(startsOn);
      const batch = { is: 'coming', at: startsOn, menu } as const;
      return { name, ...arrival(item, t`Starts ${day}.`), batch };
    }
    if (isNear(endsOn) && endsOn < today)
      return {
        name,
        text: t`Off the menu.`,
        urgency: 2,
        batch: { is: 'removed', at: endsOn, menu },
      };
    if (!isInSeason(item, today)) return [];

    const earlier = earlierStates(item, byItem.get(item.id) ?? []);
    const changed = changeNews(earlier, item);
    // A restaurant's first import is its menu, and no news.
    const addedAt = toEpochMs(item.createdAt);
    const isNew =
      isNear(startsOn) || (addedAt > firstAddedAt && now - addedAt < RECENT_DAYS * DAY_MS);
    const edits = new Set(byItem.get(item.id)?.map(({ createdAt }) => createdAt));
    if (isNew && changed.urgency < 4)
      return {
        name,
        // What was edited after it came is news of its own.
        batch: changed.text ? undefined : { is: 'added', at: item.createdAt, menu },
        ...arrival(
          item,
          [t`New.`, ...renaming(earlier, item), ...newLeaveOut(earlier, item)].join(' '),
        ),
      };
    const [at] = edits;
    const isRoutine = at && edits.size === 1 && changed.urgency === 1;
    const batch = isRoutine ? ({ is: 'changed', at, menu } as const) : undefined;
    return changed.text ? { name, ...changed, batch } : [];
  });
  return withImportsAsOne([...components.news, ...ofItems, ...deleted]).sort(
    (a, b) => b.urgency - a.urgency,
  );
}

/** The item as it was before each of these changes, the oldest first. */
function earlierStates(item: Item, entries: LogEntry[]): Item[] {
  const states: Item[] = [];
  for (const entry of entries.toReversed())
    states.unshift({ ...(states[0] ?? item), ...sidesOf(entry)[0], ...marksBefore(entry, item) });
  return states;
}
