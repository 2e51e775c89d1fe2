import { useQueries, type UseQueryResult } from '@tanstack/react-query';
import { useMemo } from 'react';
import { drawFrom, picturesIn, replaceWithWords } from '../../../lib/post-pictures.ts';
import { htmlOf, parseMarkdown, textOf } from '../../../lib/render-markdown.ts';
import { pictureQuery, type HeldPicture } from './picture-store.ts';

/** Outside the hook, so that its answer stays the same object until a picture arrives or fails. */
const pictureOrWords = (queries: UseQueryResult<HeldPicture | null>[]) =>
  queries.map(
    ({ data, isPending }) => data ?? (isPending ? 'Loading picture' : 'Picture not shown'),
  );

/** A body as the site will show it, with its uploads fetched under the admin's session. */
export function usePreviewBody(body: string): { html: string; text: string } {
  const tree = useMemo(() => parseMarkdown(body), [body]);
  const names = useMemo(() => [...new Set(picturesIn(tree).map(({ name }) => name))], [tree]);
  const held = useQueries({ queries: names.map(pictureQuery), combine: pictureOrWords });

  return useMemo(() => {
    const drawn = structuredClone(tree);
    for (const picture of picturesIn(drawn)) {
      const found = held[names.indexOf(picture.name)];
      if (typeof found === 'object') drawFrom(picture, found);
      else replaceWithWords(picture, `${found}: ${picture.alt}`);
    }
    return { html: htmlOf(drawn), text: textOf(tree) };
  }, [tree, names, held]);
}
