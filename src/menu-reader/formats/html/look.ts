// How an element's text is set, as far as a page says so without its style sheets.
import type { Element } from '../document/element-tree.ts';
import type { Setting } from '../document/flow-writer.ts';
import { classOf, isBlock } from './page-parts.ts';

export interface Look extends Setting {
  /** The nearest block, and the nearest class that says what the text is. */
  block: string;
  role: string;
  /** The other classes of that block, or of a nearer element. */
  classes: string;
  face: string;
  isBold: boolean;
  isItalic: boolean;
  isCapitals: boolean;
  keepsLines: boolean;
}

const BODY_SIZE = 12;
const HEADING_SIZES = [24, 18, 14, 13, 12, 12];
const FONT_SIZES = [7.5, 10, 12, 13.5, 18, 24, 36];
const POINTS = new Map([
  ['pt', 1],
  ['px', 0.75],
  ['rem', BODY_SIZE],
]);

export const PLAIN: Look = {
  font: '',
  size: BODY_SIZE,
  block: '',
  role: '',
  classes: '',
  face: '',
  isBold: false,
  isItalic: false,
  isCapitals: false,
  keepsLines: false,
};

const ROLE =
  /name|title|head(?:ing|line)|desc|price|cost|ingredient|detail|allerg|diet|nombre|titulo|precio|prix|preis|prezzo/i;
/** These differ from one dish to the next, or place a box and say nothing of its type. */
const INCIDENTAL =
  /^(?:col|row|[mp][tblrsexy]?|[wh]|d|g|gap|order|has|is|no|with|js|ng|aos|wow|filter|delay|float|pull|align|justify|items|flex|grid|border)(?:-|$)|(?:^|[_-])(?:odd|even|first|last|active|current|selected|featured|new|show|hidden|left|right|center|clearfix)(?:[_-]|$)|animat|fade|bold|italic|^mso|^spelle$|^grame$/i;
const STRUCK =
  /(?:old|was|compare(?:-at)?|previous)[_-]?price|price[_-]{0,2}(?:old|was)\b|line-through|\bstrike(?:through)?\b/i;

/** The class that names the element's part in a dish. */
export const roleOf = (element: Element) =>
  classOf(element)
    .split(/\s+/)
    .find((name) => ROLE.test(name) && !INCIDENTAL.test(name))
    ?.replace(/\d+/g, '');

/** `isShared` tells a class that many elements have from one that a site builder gave to one. */
export function lookOf(element: Element, outer: Look, isShared: (name: string) => boolean): Look {
  const { tag, attributes } = element;
  const names = classOf(element);
  const style = declarationsOf(attributes.style ?? '');
  const role = roleOf(element);
  const classes = names.split(/\s+/).filter((name) => isShared(name) && !INCIDENTAL.test(name));
  const level = /^h([1-6])$/.exec(tag)?.[1] ?? (attributes.role === 'heading' && 2);
  const heading = level ? Number(attributes['aria-level'] ?? level) : undefined;
  const weight = style.get('font-weight');
  const slant = style.get('font-style');
  const family = style.get('font-family') ?? attributes.face;
  const spacing = style.get('white-space');
  const look = { ...outer };

  if (isBlock(element)) {
    // Editors wrap some of a heading's or a cell's text in a paragraph, and leave some bare.
    if (!outer.heading && !(tag === 'p' && /^(?:td|li|dd)$/.test(outer.block))) look.block = tag;
    look.classes = '';
  }
  if (role) look.role = role;
  if (role || classes.length > 0) look.classes = role ? '' : classes.sort().join('.');
  if (family) look.face = family.replace(/,.*|["']/gs, '').trim();
  look.heading = heading ?? outer.heading;
  look.size = sizeOf(element, style.get('font-size'), heading, outer.size);
  look.isBold = weight
    ? weight.startsWith('bold') || Number(weight) >= 600
    : outer.isBold || Boolean(heading) || /^(?:b|strong|th)$/.test(tag) || /bold\b/.test(names);
  look.isItalic = slant
    ? slant !== 'normal'
    : outer.isItalic || /^(?:i|em|cite)$/.test(tag) || /italic\b/.test(names);
  look.isCapitals ||= style.get('text-transform') === 'uppercase';
  look.keepsLines = spacing ? /^pre|^break/.test(spacing) : outer.keepsLines || tag === 'pre';
  look.isRaised ||=
    tag === 'sup' || style.get('vertical-align') === 'super' || /(?:\b|_)cents\b/.test(names);
  look.isStruck ||=
    /^(?:s|del|strike)$/.test(tag) || STRUCK.test(`${names} ${attributes.style ?? ''}`);
  look.font = fontOf(look);
  return look;
}

function fontOf({ block, role, classes, face, isBold, isItalic, isCapitals }: Look): string {
  const traits = [face, isBold && 'bold', isItalic && 'italic', isCapitals && 'capitals'];
  return [[block, role, classes].filter(Boolean).join('.'), ...traits].filter(Boolean).join(' ');
}

function sizeOf(element: Element, stated = '', heading: number | undefined, outer: number) {
  const [, number, unit = ''] = /^(\d*\.?\d{1,8})(pt|px|r?em|%)/.exec(stated.slice(0, 20)) ?? [];
  const perUnit = POINTS.get(unit) ?? (unit === '%' ? outer / 100 : outer);
  if (Number(number) > 0) return Math.round(Number(number) * perUnit * 2) / 2;
  if (heading) return HEADING_SIZES[heading - 1] ?? outer;
  const { size } = element.attributes;
  if (element.tag === 'font' && size)
    return FONT_SIZES[Number(size) + (/^[+-]/.test(size) ? 2 : -1)] ?? outer;
  if (element.tag === 'big') return Math.round(outer * 1.2);
  const isSmall = element.tag === 'small' || /(?:^|\s)(?:small|text-sm)\b/.test(classOf(element));
  return isSmall ? Math.round(outer / 1.2) : outer;
}

function declarationsOf(style: string): Map<string, string> {
  const pairs = style.split(';').map((declaration): [string, string] => {
    const [name = '', value = ''] = declaration.toLowerCase().split(':');
    return [name.trim(), value.replace('!important', '').trim()];
  });
  return new Map(pairs.filter(([, value]) => value && value !== 'inherit'));
}
