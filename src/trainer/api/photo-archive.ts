import { strToU8, Zip, ZipPassThrough } from 'fflate';
import type { SavedItem } from '../../domain/team/workspace.ts';

interface Pictured {
  menus: { id: string; name: string }[];
  items: Pick<SavedItem, 'id' | 'menuId' | 'name' | 'photo'>[];
}

const DOWNLOADS_AT_ONCE = 6;
/** In letters, each of up to four bytes, of the 255 that a file system allows. */
const LONGEST_NAME = 60;

/** A name that every system accepts, and that cannot lead out of its folder. */
function asFileName(name: string): string {
  const plain = name.replace(/[\p{Cc}\s"*./:<>?\\|]+/gu, ' ').trim();
  return [...plain].slice(0, LONGEST_NAME).join('').trim() || '_';
}

/** Files are named after their items, so that they can be uploaded again as they are. */
function filesOf({ menus, items }: Pictured) {
  const folders = new Map(menus.map(({ id, name }) => [id, asFileName(name)]));
  const uses = new Map<string, number>();
  return items.flatMap(({ id, menuId, name, photo }) => {
    if (!photo) return [];
    // A dish called "Soup (2)" must not meet the second soup.
    const stem = `${folders.get(menuId)}/${asFileName(name).replace(/\((\d+)\)$/, '$1')}`;
    const nth = (uses.get(stem.toLowerCase()) ?? 0) + 1;
    uses.set(stem.toLowerCase(), nth);
    return { item_id: id, photo, file: nth === 1 ? `${stem}.jpg` : `${stem} (${nth}).jpg` };
  });
}

interface Sources {
  /** Nothing for a photo that is gone. */
  fetchPhoto: (path: string) => Promise<Blob | undefined>;
  onProgress: (photosSoFar: number) => void;
  onMissing: () => void;
}

/** A ZIP file in pieces, with a folder for each menu, and photos.json to tie files to items. */
export async function* photoArchive(
  workspace: Pictured,
  { fetchPhoto, onProgress, onMissing }: Sources,
): AsyncGenerator<Blob, void> {
  const written: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    written.push(bytes);
  });
  function add(name: string, bytes: Uint8Array) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    entry.push(bytes, true);
  }

  const waiting = filesOf(workspace);
  const index = [];
  while (waiting.length > 0) {
    const fetching = waiting.splice(0, DOWNLOADS_AT_ONCE).map(async (entry) => {
      const photo = await fetchPhoto(entry.photo);
      if (photo) add(entry.file, new Uint8Array(await photo.arrayBuffer()));
      else onMissing();
      return { ...entry, file: photo ? entry.file : null };
    });
    index.push(...(await Promise.all(fetching)));
    onProgress(index.length);
    yield new Blob(written.splice(0));
  }
  add('photos.json', strToU8(JSON.stringify(index, null, 2)));
  zip.end();
  yield new Blob(written);
}
