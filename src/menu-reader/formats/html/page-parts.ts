// What each element of a page is to a reader of its menu.
import type { Element } from '../document/element-tree.ts';

export const setOf = (list: string) => new Set(list.split(' '));

const BLOCKS = setOf(
  'address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup legend li main nav ol p pre section summary table td th tr ul',
);
const NO_TEXT = setOf(
  'script style title template noscript svg math iframe object canvas audio video map select datalist textarea input rt xml',
);
const CARD = /(?:^|[\s_-])(?:card|item|dish|product|entry|plato)(?:\s|$)/i;
const FOR_SCREEN_READERS =
  /(?:^|[\s_-])(?:sr-only|visually-?hidden|screen-?reader(?:-text|-only)?|show-for-sr|a11y-hidden|element-invisible)(?:\s|$)/i;
const LONGEST_DUPLICATE = 200;

export const classOf = ({ attributes }: Element) => attributes.class ?? '';
export const isBlock = ({ tag }: Element) => BLOCKS.has(tag);

/** A long one is no duplicate: it is the text of a menu that is shown as a picture. */
export const isForScreenReaders = (element: Element) =>
  element.length < LONGEST_DUPLICATE && FOR_SCREEN_READERS.test(classOf(element));

/** Some pages make a button of each dish, or of the heading that unfolds a section. */
export function isNoText(element: Element, isInHeading: boolean): boolean {
  if (isWordBullet(element)) return true;
  if (element.tag !== 'button') return NO_TEXT.has(element.tag);
  const unfolds = 'aria-expanded' in element.attributes || /accordion/.test(classOf(element));
  const isDish = element.amounts > 0 && element.children.filter(isWritten).length > 1;
  return !isInHeading && !unfolds && !isDish && !element.children.some(holdsBlock);
}

const isWordBullet = ({ attributes, length }: Element) =>
  length === 1 && /mso-list:\s*ignore/i.test(attributes.style ?? '');
export const isWritten = (child: Element | string) => typeof child !== 'string' && child.length > 0;
const holdsBlock = (child: Element | string) => typeof child !== 'string' && isBlock(child);

/** One dish's box, or a section's. */
export function isCard(element: Element): boolean {
  const { tag, children } = element;
  if (tag === 'li' || tag === 'div') {
    const parts = children.filter((child) => isWritten(child) && holdsBlock(child));
    if (tag === 'li' && parts.length > 1) return true;
    return parts.length > 0 && CARD.test(classOf(element));
  }
  return tag === 'article' || tag === 'section' || (tag === 'figure' && element.length > 0);
}
