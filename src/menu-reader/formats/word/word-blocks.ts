import { FlowWriter, type Block, type Setting } from '../document/flow-writer.ts';
import { isNumberedKey } from '../document/numbered-key.ts';
import { blocksOfTable } from '../document/table-blocks.ts';
import type { Cell } from '../document/table-grid.ts';
import { PICTURE } from './mended-xml.ts';
import { settingOf } from './run-setting.ts';
import type { WordNode, WordParagraph } from './word-model.ts';
import type { Styles } from './word-styles.ts';

const TICKED_BOX = /[☑☒🗹🗷]/gu;

export function wordBlocks(nodes: WordNode[], styles: Styles, isFurniture: boolean): Block[] {
  const writer = new FlowWriter();
  const numbers = keyNumbers(nodes);

  function write(node: WordNode, paragraph: WordParagraph, outer: Setting): void {
    const setting =
      node.type === 'run' ? { ...settingOf(node, paragraph, styles), isFurniture } : outer;
    if (node.type === 'text') {
      writer.write(numbers.get(paragraph) ?? '', setting);
      numbers.delete(paragraph);
      writer.write(node.value.replace(TICKED_BOX, '✓').replaceAll('☐', ''), setting);
    }
    if (node.type === 'tab') writer.write('\t', setting);
    if (node.type === 'checkbox' && node.checked) writer.write('✓', setting);
    if (node.type === 'break' && node.breakType === 'line') writer.breakLine();
    else if (node.type === 'break') writer.setApart();
    for (const child of childrenOf(node)) write(child, paragraph, setting);
  }

  const cellsOf = (row: WordNode): Cell[] =>
    childrenOf(row)
      .filter((cell) => cell.type === 'tableCell')
      .map(({ children, colSpan, rowSpan }) => ({
        blocks: wordBlocks(children, styles, isFurniture),
        colSpan,
        rowSpan,
        hasPicture: children.some((child) => textIn(child) === PICTURE),
      }));

  for (const node of nodes) {
    if (node.type === 'table') {
      writer.add(blocksOfTable(childrenOf(node).map(cellsOf)));
      writer.setApart();
    }
    if (node.type === 'paragraph') {
      write(node, node, { font: '', size: 0, isFurniture });
      writer.breakLine();
    }
  }
  return writer.finish();
}

const childrenOf = (node: WordNode) => ('children' in node ? node.children : []);

const textIn = (node: WordNode): string =>
  node.type === 'text' ? node.value : childrenOf(node).map(textIn).join('');

function keyNumbers(nodes: WordNode[]): Map<WordNode, string> {
  const lists: WordNode[][] = [[]];
  for (const node of nodes)
    if (node.type === 'paragraph' && node.numbering?.isOrdered) lists.at(-1)?.push(node);
    else lists.push([]);
  const keys = lists.filter((list) => isNumberedKey(list.map(textIn)));
  return new Map(keys.flatMap((key) => key.map((entry, index) => [entry, `${index + 1}. `])));
}
