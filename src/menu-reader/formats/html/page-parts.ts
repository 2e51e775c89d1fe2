// What each element of a page is to a reader of its menu.
import { descendants, type Element } from '../document/element-tree.ts';

const tags = (list: string) => new Set(list.split(' '));

const BLOCKS = tags(
  'address article aside blockquote body button caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup legend li main nav ol p pre section summary table td th tr ul',
);
const NO_TEXT = tags(
  'script style title template noscript svg math iframe object canvas audio video map select datalist textarea input rt xml',
);
const SECTIONS = tags('article section main aside li figure blockquote details td dl');
const CARD = /(?:^|[\s_-])(?:card|item|dish|product|entry|plato)(?:\s|$)/i;
const FOR_SCREEN_READERS =
  /(?:^|[\s_-])(?:sr-only|visually-?hidden|screen-?reader(?:-text|-only)?|show-for-sr|a11y-hidden|element-invisible)(?:\s|$)/i;
const SITE_ROLES = tags('navigation banner contentinfo search tablist menubar');
/** "Cookies" alone may be a section of desserts. */
const SITE_NAME =
  /cookies?[_-]?(?:banner|notice|consent|bar|law|popup|policy|modal|message)|onetrust|cookiebot|gdpr|cmplz|(?:^|\s)(?:site-?(?:header|footer)|navbar|nav|nav-tabs|nav-pills|breadcrumbs?|skip-link|masthead|colophon)(?:\s|$)/i;
/** A page that wraps its dishes in a `nav`, or never closes its header, has more prices there. */
const MOST_AMOUNTS = 2;

export const classOf = ({ attributes }: Element) => attributes.class ?? '';
export const isBlock = ({ tag }: Element) => BLOCKS.has(tag);
export const isForScreenReaders = (element: Element) => FOR_SCREEN_READERS.test(classOf(element));

/** Some pages make a button of each dish, or of the heading that unfolds a section. */
export function isNoText(element: Element, isInHeading: boolean): boolean {
  if (element.tag !== 'button') return NO_TEXT.has(element.tag);
  const unfolds = 'aria-expanded' in element.attributes || /accordion/.test(classOf(element));
  const isDish = element.amounts > 0 && element.children.filter(isWritten).length > 1;
  return !isInHeading && !unfolds && !isDish && !element.children.some(holdsBlock);
}

const isWritten = (child: Element | string) => typeof child !== 'string' && child.length > 0;
const holdsBlock = (child: Element | string) => typeof child !== 'string' && isBlock(child);

/** One dish's box, or a section's. */
export function isCard(element: Element): boolean {
  const { tag, children } = element;
  if (tag === 'li' || tag === 'div') {
    const parts = children.filter((child) => isWritten(child) && holdsBlock(child));
    if (tag === 'li' && parts.length > 1) return true;
    return parts.length > 0 && CARD.test(classOf(element));
  }
  return tag === 'article' || tag === 'section' || tag === 'figure';
}

/** The site's own header, footer, navigation and notices. */
export function furnitureOf(page: Element): Set<Element> {
  const all = descendants(page);
  const inSections = new Set<Element | string>();
  for (const element of all)
    if (SECTIONS.has(element.tag) || isCard(element) || inSections.has(element))
      for (const child of element.children) inSections.add(child);

  /** A site has one of each, so those that repeat belong to cards. */
  function ofSite(name: string): Element[] {
    const named = all.filter(
      (element) =>
        (element.tag === name || element.attributes.id === name || classOf(element) === name) &&
        !inSections.has(element),
    );
    const alike = Map.groupBy(named, (element) => `${element.tag} ${classOf(element)}`);
    return [...alike.values()].filter(({ length }) => length === 1).flat();
  }

  const named = all.filter(
    ({ tag, attributes: { role = '', id = '', class: names = '' } }) =>
      tag === 'nav' || SITE_ROLES.has(role) || SITE_NAME.test(`${id} ${names}`),
  );
  const headers = ofSite('header').filter(isMasthead);
  return new Set(
    [...named, ...headers, ...ofSite('footer')].filter(
      ({ tag, amounts, length }) =>
        tag !== 'body' && amounts <= MOST_AMOUNTS && (length < 2000 || length * 2 < page.length),
    ),
  );
}

/** One that only holds a lesser heading begins a section. */
function isMasthead(header: Element): boolean {
  const inside = descendants(header).map(({ tag }) => tag);
  const has = (tag: RegExp) => inside.some((one) => tag.test(one));
  return header.amounts === 0 && (has(/^(?:nav|h1|a|img)$/) || !has(/^h[2-6]$/));
}
