import type { Element, Root } from 'hast';
import { pictureAt } from '../domain/blog/picture.ts';

/** An upload, where a post's body shows it. */
export interface ShownPicture {
  name: string;
  alt: string;
  element: Element;
  isInLink: boolean;
}

/** In the order of reading. */
export function picturesIn(parent: Root | Element, isInLink = false): ShownPicture[] {
  return parent.children.flatMap((element) => {
    if (element.type !== 'element') return [];
    const { src, alt } = element.properties;
    const name = element.tagName === 'img' && pictureAt(String(src));
    return name
      ? [{ name, alt: String(alt ?? ''), element, isInLink }]
      : picturesIn(element, isInLink || element.tagName === 'a');
  });
}

/** Points it at a file, and answers its width: the file's, or less if its author asked for less. */
export function drawFrom(
  { alt, element }: ShownPicture,
  file: { address: string; width: number; height: number },
): number {
  const asked = Math.round(Number(element.properties.width));
  const width = asked > 0 ? Math.min(asked, file.width) : file.width;
  const height = Math.max(1, Math.round((file.height * width) / file.width));
  const className = ['picture'];
  Object.assign(element.properties, { src: file.address, alt, width, height, className });
  return width;
}

/** Puts words where a picture cannot be shown. */
export function replaceWithWords({ element }: ShownPicture, words: string): void {
  element.tagName = 'span';
  element.properties = { className: ['picture-words'] };
  element.children = [{ type: 'text', value: words }];
}
