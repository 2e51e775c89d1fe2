// Where a head waiter would put things, with no word from the manager.
import { nameKey } from '../menu/fold.ts';
import type { Item, Kind } from '../menu/item.ts';
import type { Track } from '../team/job.ts';
import type { Topic } from './topics.ts';

export const STAGES = [1, 2, 3] as const;

export type Stage = (typeof STAGES)[number];

/** What an item is, in a line: the first of these that the menu gives for it. A wine's card adds the reference's line. */
export const LINE_TOPICS: Record<Kind, Topic[]> = {
  dish: ['description', 'ingredients', 'tableLine', 'section'],
  wine: ['description', 'tableLine', 'grapes', 'reference', 'style', 'region', 'price'],
  drink: ['ingredients', 'description', 'tableLine'],
};

/** Figures, and what can be read off the list. */
const FINE_PRINT: Topic[] = ['producer', 'country', 'vintage', 'price', 'additions', 'section'];
const BUILD: Topic[] = ['ingredients', 'glassware', 'garnish', 'method'];

/** For a fact that is not its item's line. */
export function stageOfTopic(track: Track, kind: Kind, topic: Topic): Stage {
  if (track === 'bartender' && kind === 'drink' && BUILD.includes(topic)) return 1;
  return FINE_PRINT.includes(topic) || topic === 'method' ? 3 : 2;
}

type Shelf = 'dish' | 'drink' | 'glass' | 'mainBottle' | 'cellar';

const SHELVES: Record<Track, Record<Shelf, Stage>> = {
  server: { dish: 1, drink: 1, glass: 1, mainBottle: 2, cellar: 3 },
  bartender: { dish: 2, drink: 1, glass: 1, mainBottle: 2, cellar: 3 },
  runner: { dish: 1, drink: 2, glass: 2, mainBottle: 3, cellar: 3 },
};

const MAIN_BOTTLES = 12;

export const isByTheGlass = ({ kind, glassPrice, section }: Item) =>
  kind === 'wine' && (glassPrice !== null || /\b(?:glass|btg|copa|verre)\b/i.test(section));

/** The bottle that guests order of a grape is the cheapest. The grapes that the list has most of come first. */
function mainBottles(bottles: Item[]): Item[] {
  const cost = ({ bottlePrice, price }: Item) => bottlePrice ?? price ?? Number.MAX_SAFE_INTEGER;
  const styles = Map.groupBy(
    bottles.toSorted((a, b) => cost(a) - cost(b)),
    ({ section, grapes }) => nameKey(`${section} ${grapes}`),
  );
  return [...styles.values()]
    .sort((a, b) => b.length - a.length)
    .flatMap((alike) => alike.map((bottle, place) => ({ bottle, place })))
    .sort((a, b) => a.place - b.place)
    .slice(0, MAIN_BOTTLES)
    .map(({ bottle }) => bottle);
}

/** The stage in which each item is first met. */
export function stagesOfItems(track: Track, items: Item[]): (item: Item) => Stage {
  const wines = items.filter(({ kind }) => kind === 'wine');
  const main = new Set(mainBottles(wines.filter((wine) => !isByTheGlass(wine))));
  // With nothing by the glass, the main bottles are what a table is offered.
  const ofMain = wines.some(isByTheGlass) ? 'mainBottle' : 'glass';

  function shelfOf(item: Item): Shelf {
    if (item.kind !== 'wine') return item.kind;
    if (isByTheGlass(item)) return 'glass';
    return main.has(item) ? ofMain : 'cellar';
  }
  return (item) => SHELVES[track][shelfOf(item)];
}
