import { descendants, elementsIn, type Element } from '../document/element-tree.ts';
import { FlowWriter, type Block } from '../document/flow-writer.ts';
import { blocksOfTable } from '../document/table-blocks.ts';
import type { Cell } from '../document/table-grid.ts';
import { furnitureOf } from './furniture.ts';
import { cellMarkOf, isIcon, markOf } from './icons.ts';
import { lookOf, PLAIN, roleOf, type Look } from './look.ts';
import { isGap, type Edge } from './neighbours.ts';
import { classOf, isBlock, isCard, isNoText } from './page-parts.ts';
import { writeOut } from './unwritten-text.ts';

/** What is known of a page only by seeing all of it. */
interface Page {
  furniture: Set<Element>;
  isShared: (className: string) => boolean;
}

export function pageBlocks(root: Element): Block[] {
  writeOut(root);
  const uses = new Map<string, number>();
  for (const element of descendants(root))
    for (const name of classOf(element).match(/\S+/g) ?? [])
      uses.set(name, (uses.get(name) ?? 0) + 1);
  const isShared = (name: string) => (uses.get(name) ?? 0) > 1;
  return new PageReader({ furniture: furnitureOf(root), isShared }).read(root, PLAIN);
}

/** Reads a page, or one cell of it. */
class PageReader {
  readonly #page: Page;
  readonly #writer = new FlowWriter();
  readonly #icons: Element[] = [];
  #edge: Edge = 'none';

  constructor(page: Page) {
    this.#page = page;
  }

  read(element: Element, outer: Look): Block[] {
    this.#children(element, this.#lookOf(element, outer));
    return this.#writer.finish();
  }

  #lookOf(element: Element, outer: Look): Look {
    const look = lookOf(element, outer, this.#page.isShared);
    return this.#page.furniture.has(element) ? { ...look, isFurniture: true } : look;
  }

  #children({ children }: Element, look: Look): void {
    for (const child of children)
      if (typeof child === 'string') this.#text(child, look);
      else this.#element(child, look);
  }

  #element(element: Element, outer: Look): void {
    const { tag } = element;
    if (tag === 'br') this.#writer.breakLine();
    else if (tag === 'hr') this.#writer.setApart();
    else if (tag === 'input' || isIcon(element)) this.#icon(element, outer);
    else if (!isNoText(element, Boolean(outer.heading))) {
      const look = this.#lookOf(element, outer);
      this.#passEdge(element);
      if (tag === 'table') this.#table(element, look);
      else this.#children(element, look);
      this.#passEdge(element);
    }
  }

  #passEdge(element: Element): void {
    const isBlank = element.tag === 'p' && element.length === 0 && element.children.length > 0;
    if (isBlank || element.tag === 'table' || isCard(element)) this.#writer.setApart();
    else if (isBlock(element)) this.#writer.endLine();
    else if (this.#edge !== 'role') this.#edge = roleOf(element) ? 'role' : 'element';
  }

  #text(raw: string, look: Look): void {
    const lines = look.keepsLines ? raw.split(/\r\n?|\n/) : [raw.replace(/[ \t\r\n\f]+/g, ' ')];
    for (const [index, text] of lines.entries()) {
      if (index > 0) this.#writer.breakLine();
      const { last } = this.#writer;
      if (!text.trim()) {
        // Indented markup puts several of these in a row, which a browser shows as one.
        if (text !== ' ' || !last?.text.endsWith(' ')) this.#writer.write(text, look);
        if (last && !last.text.endsWith(' ')) last.text += ' ';
        continue;
      }
      const isSameType = last?.setting.font === look.font;
      if (last && !look.isRaised && isGap(last.text, text, this.#edge, isSameType))
        this.#writer.write('\t', look);
      this.#writer.write(text, look);
      this.#edge = 'none';
    }
  }

  #icon(icon: Element, look: Look): void {
    const mark = icon.tag === 'input' ? undefined : markOf(icon);
    const { last } = this.#writer;
    this.#icons.push(icon);
    if (this.#edge === 'none') this.#edge = 'element';
    // An icon and the words that a screen reader says for it make one mark.
    if (!mark || last?.text.toLowerCase().includes(`(${mark.toLowerCase()})`)) return;
    this.#writer.write(` (${mark}) `, { ...(last?.setting ?? look), isRaised: false });
  }

  #table(table: Element, look: Look): void {
    const isCell = ({ tag }: Element) => tag === 'td' || tag === 'th';
    const isRow = ({ tag }: Element) => tag === 'tr';
    const parts = elementsIn(table);
    // A caption, and whatever else strays outside the rows, is shown above them.
    const strays = table.children.filter((child) => typeof child === 'string' || !isRow(child));
    this.#children({ ...table, children: strays }, look);
    const rows = parts.filter(isRow).map((row) => {
      const rowLook = this.#lookOf(row, look);
      return elementsIn(row).flatMap((cell) =>
        isCell(cell) || cell.length > 0 ? new PageReader(this.#page).#cell(cell, rowLook) : [],
      );
    });
    this.#writer.add(blocksOfTable(rows));
  }

  #cell(cell: Element, outer: Look): Cell {
    const blocks = this.read(cell, outer);
    const span = (name: string) => Number.parseInt(cell.attributes[name] ?? '') || 1;
    const spans = { colSpan: span('colspan'), rowSpan: span('rowspan') };
    const unseen = this.#icons.reduce((sum, { length }) => sum + length, 0);
    if (cell.length > unseen) return { ...spans, blocks };
    const marks = new Set([cell, ...this.#icons].flatMap((icon) => cellMarkOf(icon) ?? []));
    if (marks.size > 1) marks.delete('✓');
    const writer = new FlowWriter();
    writer.write([...marks].join(', '), this.#lookOf(cell, outer));
    const hasPicture = this.#icons.some(({ tag }) => tag !== 'input');
    return { ...spans, blocks: writer.finish(), hasPicture };
  }
}
