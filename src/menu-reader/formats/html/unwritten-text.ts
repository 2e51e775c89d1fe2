// What a browser shows in a place where the markup does not have it.
import { descendants, elementsIn, textIn, type Element } from '../document/element-tree.ts';
import { isNumberedKey } from '../document/numbered-key.ts';
import { classOf } from './page-parts.ts';

const MAX_TAB_NAME = 60;
const MAX_KEY_LENGTH = 2000;

/** Gives each tab's panel the tab's name as a heading, and a key to allergens its numbers. */
export function writeOut(page: Element): void {
  const all = descendants(page);
  const tabs = new Map(
    all
      .filter(({ length }) => length > 0 && length < MAX_TAB_NAME)
      .map((tab) => [panelIdOf(tab), tab]),
  );
  for (const element of all) {
    const { id, role, start = '1' } = element.attributes;
    const tab = id && (role === 'tabpanel' || /tab/i.test(classOf(element))) && tabs.get(id);
    if (tab) namePanel(element, textIn(tab).trim());
    if (element.tag !== 'ol' || element.length > MAX_KEY_LENGTH) continue;
    const entries = elementsIn(element);
    if (!isNumberedKey(entries.map(textIn))) continue;
    for (const [index, entry] of entries.entries())
      entry.children = [`${Number(start) + index}. `, textIn(entry)];
  }
}

const panelIdOf = ({ attributes }: Element) =>
  attributes['aria-controls'] ??
  /^#(.+)/.exec(attributes['data-bs-target'] ?? attributes.href ?? '')?.[1];

function namePanel(panel: Element, name: string): void {
  if (firstText(panel)?.trim().toLowerCase().includes(name.toLowerCase())) return;
  const { length } = name;
  panel.children.unshift({ tag: 'h2', attributes: {}, children: [name], length, amounts: 0 });
}

function firstText({ children }: Element): string | undefined {
  const first = children.find((child) => (typeof child === 'string' ? child.trim() : child.length));
  return typeof first === 'object' ? firstText(first) : first;
}
