// Photos lie among the device's other copies, so they go when those do, and outlast an update.
import { PHOTO_LIMITS } from '../../domain/menu/photo-limits.ts';
import type { Workspace } from '../../domain/team/workspace.ts';
import { copiesUnder, dropCopy, keepCopy, readCopy } from '../../lib/device-copies.ts';
import { downloadPhoto } from '../api/photo-files.ts';
import { stockShelf, type Shelf } from './photo-shelf.ts';
import { chosenRestaurant } from './restaurant.ts';

const PREFIX = 'photo/';

const onTheirWay = new Map<string, Promise<Blob | undefined>>();

/** A screen and the background share one download. A file that is gone is not asked for again. */
function fetchPhoto(path: string): Promise<Blob | undefined> {
  const photo = onTheirWay.get(path) ?? downloadPhoto(path);
  onTheirWay.set(path, photo);
  const forget = () => onTheirWay.delete(path);
  photo.then((found) => found && forget(), forget);
  return photo;
}

/** From the device, or else the server. */
export async function photoAt(path: string): Promise<Blob | undefined> {
  const kept = await readCopy(PREFIX + path);
  if (kept instanceof Blob) return kept;
  return navigator.onLine ? fetchPhoto(path) : undefined;
}

/** The specials' and those of the restaurant on the screen come first. */
function photosOf({ restaurants, menus, items, specials }: Workspace): string[] {
  const here = restaurants.find(({ id }) => id === chosenRestaurant.value) ?? restaurants[0];
  const served = new Set(
    menus.filter((menu) => here && menu.restaurantIds.includes(here.id)).map(({ id }) => id),
  );
  return [
    ...specials,
    ...items.filter(({ menuId }) => served.has(menuId)),
    ...items.filter(({ menuId }) => !served.has(menuId)),
  ].flatMap(({ photo }) => photo ?? []);
}

function shelfUntil(cleared: AbortSignal): Shelf {
  return {
    async sizes() {
      const copies = await copiesUnder(PREFIX);
      return new Map(
        copies.flatMap(([path, copy]) => (copy instanceof Blob ? [[path, copy.size]] : [])),
      );
    },
    // A download that ends after a sign-out must not be kept.
    keep: async (path, photo) => !cleared.aborted && keepCopy(PREFIX + path, photo),
    drop: (path) => dropCopy(PREFIX + path),
  };
}

/**
 * Brings the device's photos into line with the workspace. Runs take turns, across tabs too, and a
 * photo may be deleted while one waits or works, so `latest` is asked before each download.
 */
export async function keepPhotos(
  latest: () => Workspace | undefined,
  cleared: AbortSignal,
): Promise<void> {
  function isShown(path: string) {
    const { specials = [], items = [] } = latest() ?? {};
    return [...specials, ...items].some(({ photo }) => photo === path);
  }
  await navigator.locks.request(PREFIX, async () => {
    const workspace = latest();
    if (!workspace || cleared.aborted) return;
    await stockShelf(shelfUntil(cleared), {
      wanted: photosOf(workspace),
      room: PHOTO_LIMITS.sizeOnDevice,
      largestPhoto: PHOTO_LIMITS.storedSize,
      fetchPhoto: async (path) => (isShown(path) ? fetchPhoto(path) : undefined),
    });
  });
}
