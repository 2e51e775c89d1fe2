import { descendants, textIn, type Element } from '../document/element-tree.ts';
import { hasPrice } from '../document/price-shapes.ts';
import { classOf, isCard, isWritten, setOf } from './page-parts.ts';

const SECTIONS = setOf('article section main aside li figure blockquote details td dl');
const SITE_ROLES = setOf('navigation banner contentinfo search tablist menubar');
/** "Cookies" alone may be a section of desserts. */
const SITE_NAME =
  /cookies?[_-]?(?:banner|notice|consent|bar|law|popup|policy|modal|message)|onetrust|cookiebot|gdpr|cmplz|(?:^|\s)(?:site-?(?:header|footer)|navbar|nav|nav-tabs|nav-pills|breadcrumbs?|skip-link|masthead|colophon)(?:\s|$)/i;
/** A page that wraps its dishes in a `nav`, or never closes its header, has more prices there. */
const MOST_AMOUNTS = 2;
const LONGEST_FURNITURE = 2000;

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
    [...named, ...all.filter(isContents), ...headers, ...ofSite('footer')].filter(
      ({ tag, amounts, length }) =>
        tag !== 'body' &&
        amounts <= MOST_AMOUNTS &&
        (length < LONGEST_FURNITURE || length * 2 < page.length),
    ),
  );
}

/** A row of links to the page's own sections. */
function isContents(element: Element): boolean {
  const entries = element.children.filter(isWritten);
  return entries.length > 2 && element.amounts === 0 && entries.every(isLinkToSection);
}

function isLinkToSection(child: Element | string): boolean {
  if (typeof child === 'string' || /^h\d$/.test(child.tag)) return false;
  if (child.tag === 'a')
    return /^#./.test(child.attributes.href ?? '') && !hasPrice(textIn(child).trim());
  const [only, ...others] = child.children.filter(isWritten);
  return (
    typeof only === 'object' &&
    only.length === child.length &&
    others.length === 0 &&
    isLinkToSection(only)
  );
}

/** One that only holds a lesser heading begins a section. */
function isMasthead(header: Element): boolean {
  const inside = descendants(header).map(({ tag }) => tag);
  const has = (tag: RegExp) => inside.some((one) => tag.test(one));
  return header.amounts === 0 && (has(/^(?:nav|h1|a|img)$/) || !has(/^h[2-6]$/));
}
