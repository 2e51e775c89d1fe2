import { isDrawing } from '../../domain/blog/picture.ts';
import {
  drawFrom,
  picturesIn,
  replaceWithWords,
  type ShownPicture,
} from '../../lib/post-pictures.ts';
import { htmlOf, parseMarkdown, textOf } from '../../lib/render-markdown.ts';
import type { LeadPicture } from './lead-picture.ts';
import type { Copy } from './picture-copies.ts';

/** The text's column is 44 rem wide, or this share of a narrower screen. */
const COLUMN = { pixels: 704, share: 0.91 };
/** A phone shows a picture up to this wide whole. */
const PHONE_WIDTH = 400;
/** As in prose.css. It fits a laptop's window. */
const MAX_HEIGHT = 640;

/** A database post's body, with each upload drawn from its resized copies. */
export async function buildBody(source: string, copiesOf: (name: string) => Promise<Copy[]>) {
  const tree = parseMarkdown(source);
  const text = textOf(tree);
  const found = await Promise.all(
    picturesIn(tree).map(async (picture) => ({ picture, copies: await copiesOf(picture.name) })),
  );

  const lost: string[] = [];
  const shown: Copy[][] = [];
  let leadPicture: LeadPicture | undefined;
  for (const { picture, copies } of found) {
    const largest = copies.at(-1);
    if (largest) {
      draw(picture, copies, largest, { isFirst: shown.length === 0 });
      shown.push(copies);
      const { address, width, height } = largest;
      leadPicture ??= { address, width, height, alt: picture.alt };
    } else {
      replaceWithWords(picture, picture.alt);
      lost.push(picture.name);
    }
  }
  const pictures = shown.map((copies) => copies.map(({ address, file }) => ({ address, file })));
  return { html: htmlOf(tree), text, pictures, leadPicture, lost };
}

function draw(
  picture: ShownPicture,
  copies: Copy[],
  largest: Copy,
  { isFirst }: { isFirst: boolean },
): void {
  const { name, alt, element, isInLink } = picture;
  // A tall picture is given a smaller size in the markup, so that its place is right before it loads.
  const fitting = Math.max(1, Math.floor((MAX_HEIGHT * largest.width) / largest.height));
  const asked = Number(element.properties.width);
  element.properties.width = asked >= 1 ? Math.min(asked, fitting) : fitting;
  const widest = Math.min(drawFrom(picture, largest), COLUMN.pixels);
  Object.assign(element.properties, {
    srcSet: copies.map((copy) => `${copy.address} ${copy.width}w`).join(', '),
    sizes: `(min-width: ${Math.ceil(widest / COLUMN.share)}px) ${widest}px, ${COLUMN.share * 100}vw`,
    ...(isFirst ? { fetchPriority: 'high' } : { loading: 'lazy' }),
  });

  // A screenshot's type is too small in the column, so it opens at full size. Its alt text names the link.
  const isShrunk = largest.width > PHONE_WIDTH || largest.height > MAX_HEIGHT;
  if (isDrawing(name) && isShrunk && alt.trim() && !isInLink) {
    element.children = [{ ...element }];
    element.tagName = 'a';
    element.properties = { href: largest.address, className: ['picture-link'] };
  }
}
