// The worker in which a menu is read, so that the page stays alive and the work can be stopped.
import { expose } from 'comlink';
import type { Content } from '../../../../menu-reader/formats/content.ts';
import type { Progress } from '../../../../menu-reader/formats/format.ts';
import type { Picture } from '../../../../menu-reader/formats/scan/picture.ts';
import type { Column } from '../../../../menu-reader/layout/column.ts';
import { contentOfFiles, contentOfPasted } from '../../../../menu-reader/open-content.ts';
import { readContent } from '../../../../menu-reader/read-content.ts';
import { MenuFileError, type Refusal } from '../../../../menu-reader/refusal.ts';
import { asJpeg, printTools } from './print-tools.ts';

export interface Opened {
  content: Content;
  /** Each page as it was read, where the content has pages. A line's place is a share of it. */
  pictures: Blob[];
}

/** An error leaves a worker without its class or its fields, so a refusal travels as data. */
export type Outcome<T> = { result: T } | { refusal: Refusal };

async function outcomeOf<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (error instanceof MenuFileError) return { refusal: error.refusal };
    throw error;
  }
}

async function open(
  chosen: File[] | string,
  onProgress: (progress: Progress) => void,
): Promise<Opened> {
  if (typeof chosen === 'string') return { content: contentOfPasted(chosen), pictures: [] };
  const pictures: Blob[] = [];
  const onPicture = async (picture: Picture) => void pictures.push(await asJpeg(picture));
  const content = await contentOfFiles(chosen, { tools: printTools, onProgress, onPicture });
  return { content, pictures };
}

const reader = {
  open: (chosen: File[] | string, onProgress: (progress: Progress) => void) =>
    outcomeOf(() => open(chosen, onProgress)),
  read: (content: Content, foods: string[], columns?: Column[]) =>
    outcomeOf(() => readContent(content, foods, columns)),
};

export type Reader = typeof reader;

expose(reader);
