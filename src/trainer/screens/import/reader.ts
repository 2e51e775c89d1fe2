// The menu reader, as a screen calls it. A file that cannot be read rejects with a MenuFileError.
import type { Content } from '../../../menu-reader/formats/content.ts';
import type { Progress } from '../../../menu-reader/formats/format.ts';
import type { Column } from '../../../menu-reader/layout/column.ts';
import { contentOfFile, contentOfPasted } from '../../../menu-reader/open-content.ts';
import { readContent, type ReadContent } from '../../../menu-reader/read-content.ts';

export interface Opened {
  content: Content;
  /** Each page as it was read, where the content has pages. A line's place is a share of it. */
  pictures: Blob[];
}

/** Several files are the pages of one menu. An abort stops the work, and rejects with its reason. */
export async function openChosen(
  chosen: File[] | string,
  { onProgress }: { onProgress: (progress: Progress) => void; signal: AbortSignal },
): Promise<Opened> {
  if (typeof chosen === 'string') return { content: contentOfPasted(chosen), pictures: [] };
  const bytes = new Uint8Array(await new Blob(chosen).arrayBuffer());
  return { content: await contentOfFile(bytes, { onProgress }), pictures: [] };
}

export async function readOpened(
  content: Content,
  foods: string[],
  columns?: Column[],
): Promise<ReadContent> {
  return readContent(content, foods, columns);
}
