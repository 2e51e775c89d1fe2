import { statementsIn } from '../../fields/diet-words.ts';
import { elementsIn, textIn, type Element } from '../document/element-tree.ts';
import { classOf, isBlock, isForScreenReaders } from './page-parts.ts';

/** In pixels. */
const LARGEST_ICON = 80;
const MAX_LABEL = 80;
const BESIDE_THE_POINT = /\b(?:icono?|symbol|logo|badge|allergens?|al[eé]rgenos?)\b:?/gi;
const TICK = /(?:^|[\s_/-])(?:check(?:mark|ed)?|tick|yes|s[ií]|contains)(?:[\s_.-]|$)/i;

/** A picture, or an element that a style sheet draws as one. */
export function isIcon(element: Element): boolean {
  const { tag, length, attributes } = element;
  if (tag === 'img' || tag === 'svg' || isForScreenReaders(element)) return true;
  if (/material-(?:icons|symbols)/.test(classOf(element))) return true;
  if (length > 0) return false;
  const isLabelled = Boolean(attributes.title ?? attributes['aria-label']);
  if (isLabelled && markOf(element)) return true;
  return !isBlock(element) && element.children.length === 0 && classOf(element) !== '';
}

/** The allergen or the diet that an icon names. A photo of fish says nothing of the dish below it. */
export function markOf(icon: Element): string | undefined {
  if (isPhoto(icon)) return undefined;
  return labelsOf(icon)
    .map((label) => label.replace(BESIDE_THE_POINT, ' ').replace(/\s+/g, ' ').trim())
    .find((label) => statementsIn(label, []).length > 0);
}

/** What an icon that is alone in a table's cell says. */
export function cellMarkOf(icon: Element): string | undefined {
  const { checked, src = '' } = icon.attributes;
  if (icon.tag === 'input') return checked === undefined ? undefined : '✓';
  const labels = labelsOf(icon);
  const said = labels.find((label) => /^(?:no|may contain|traces?|trazas)$/i.test(label));
  const names = [...labels, classOf(icon), src.length < 500 ? src : ''];
  return markOf(icon) ?? said ?? (names.some((name) => TICK.test(name)) ? '✓' : undefined);
}

function labelsOf(icon: Element): string[] {
  const { alt, title, 'aria-label': label, 'data-original-title': tip } = icon.attributes;
  const own = icon.tag === 'svg' ? elementsIn(icon).find(({ tag }) => tag === 'title') : icon;
  return [alt, label, title, tip, own && own.length < MAX_LABEL ? textIn(own) : ''].flatMap(
    (text) => (text && text.length < MAX_LABEL ? text.trim() : []),
  );
}

function isPhoto(icon: Element): boolean {
  const { width, height, src = '' } = icon.attributes;
  if (icon.tag !== 'img' || /icon|allerg|alerg|diet/i.test(`${classOf(icon)} ${src.slice(0, 500)}`))
    return false;
  const side = Number.parseInt(width ?? height ?? '');
  return side ? side > LARGEST_ICON : /\.jpe?g(?:$|\?)|^data:image\/jpe?g/i.test(src);
}
