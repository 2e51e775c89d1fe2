import { descendants, elementsIn, elementTree, type Element } from '../document/element-tree.ts';

/** What a style sets. mammoth gives only what was set by hand. */
export interface Style {
  face?: string;
  size?: number;
  isBold?: boolean;
  isItalic?: boolean;
  isCapitals?: boolean;
  isRaised?: boolean;
  heading?: number;
  /** Only of a style that its author made. */
  ownName?: string;
}

export interface Styles {
  /** With all that it inherits. With no id, the style of a plain paragraph. */
  ofParagraph: (id: string | null) => Style;
  ofRun: (id: string | null) => Style;
}

/** Word's own limit, which also ends a circle. */
const MAX_ANCESTORS = 11;
const BODY_LEVEL = 9;

export function wordStyles(xml: string): Styles {
  const elements = descendants(elementTree(xml, { xmlMode: true }));
  const styles = elements.filter(({ tag }) => tag === 'w:style');
  const byId = new Map(styles.map((style) => [style.attributes['w:styleId'], styleOf(style)]));
  const defaults = elements.find(({ tag }) => tag === 'w:rPrDefault');
  const base = defaults && styleOf(defaults).own;
  const plain = styles.find(
    ({ attributes }) =>
      attributes['w:type'] === 'paragraph' && isOn(attributes['w:default'] ?? '0'),
  )?.attributes['w:styleId'];

  function inherited(id: string | null | undefined, depth = 0): Style {
    const style = id && depth < MAX_ANCESTORS ? byId.get(id) : undefined;
    return style ? { ...inherited(style.basedOn, depth + 1), ...style.own } : {};
  }
  return { ofParagraph: (id) => ({ ...base, ...inherited(id ?? plain) }), ofRun: inherited };
}

const isOn = (value = '1') => !['0', 'false', 'off'].includes(value);

function styleOf(style: Element): { own: Style; basedOn?: string } {
  const settings = elementsIn(style).flatMap((child) => [child, ...elementsIn(child)]);
  const own: Style = {};
  let basedOn: string | undefined;
  for (const { tag, attributes } of settings) {
    const value = attributes['w:val'];
    if (tag === 'w:basedOn') basedOn = value;
    if (tag === 'w:rFonts' && attributes['w:ascii']) own.face = attributes['w:ascii'];
    if (tag === 'w:sz' && Number(value) > 0) own.size = Number(value) / 2;
    if (tag === 'w:b') own.isBold = isOn(value);
    if (tag === 'w:i') own.isItalic = isOn(value);
    if (tag === 'w:caps' || tag === 'w:smallCaps') own.isCapitals ||= isOn(value);
    if (tag === 'w:vertAlign') own.isRaised = value === 'superscript';
    if (tag === 'w:outlineLvl') own.heading = Number(value) < BODY_LEVEL ? Number(value) + 1 : 0;
    if (tag !== 'w:name' || !value) continue;
    // A built-in style is stored under its English name, in every language.
    const [isHeading, level = 1] = /^(?:heading (\d)|title)$/i.exec(value) ?? [];
    if (isHeading) own.heading = Number(level);
    if (isOn(style.attributes['w:customStyle'] ?? '0')) own.ownName = value;
  }
  return { own, basedOn };
}
