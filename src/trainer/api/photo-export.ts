import { resultOf } from '../../lib/query-result.ts';
import { supabase } from '../../lib/supabase.ts';
import { fetchPastSpecials } from './compose-briefing.ts';
import { photoArchive } from './photo-archive.ts';
import { downloadPhoto } from './photo-files.ts';
import { fetchWorkspace } from './workspace.ts';

/** A past special's counts, though no workspace has it. */
export async function hasAnyPhoto(): Promise<boolean> {
  const found = await resultOf(
    supabase.from('items').select('id').not('photo', 'is', null).limit(1),
  );
  return found.length > 0;
}

/** A director's workspace has every item of the company, but for the past specials. */
export async function* exportPhotos(
  onProgress: (photosSoFar: number) => void,
  onMissing: () => void,
) {
  const workspace = await fetchWorkspace();
  if (typeof workspace === 'string') throw new Error(workspace);
  const past = [];
  for (const { id } of workspace.restaurants) past.push(...(await fetchPastSpecials(id)));
  const specials = new Map(
    [...workspace.specials, ...past].map((one) => [one.id, { ...one, menuId: 'specials' }]),
  );
  const pictured = {
    menus: [...workspace.menus, { id: 'specials', name: 'specials' }],
    items: [...workspace.items, ...specials.values()],
  };
  yield* photoArchive(pictured, { fetchPhoto: downloadPhoto, onProgress, onMissing });
}
