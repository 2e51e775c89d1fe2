import { FlowWriter, type Block, type Setting } from '../document/flow-writer.ts';
import { blocksOfTable } from '../document/table-blocks.ts';
import type { Cell } from '../document/table-grid.ts';
import { NOT_BOLD, PICTURE } from './mended-xml.ts';
import type { WordNode, WordRun } from './word-model.ts';
import type { Style, Styles } from './word-styles.ts';

/** Word's own, where a file states none. */
const USUAL_SIZE = 10;
const TICKED_BOX = /[☑☒🗹🗷]/gu;

export function wordBlocks(nodes: WordNode[], styles: Styles, isFurniture: boolean): Block[] {
  const writer = new FlowWriter();

  function write(node: WordNode, paragraph: Style, setting: Setting): void {
    if (node.type === 'text')
      writer.write(node.value.replace(TICKED_BOX, '✓').replaceAll('☐', ''), setting);
    if (node.type === 'tab') writer.write('\t', setting);
    if (node.type === 'checkbox' && node.checked) writer.write('✓', setting);
    if (node.type === 'break' && node.breakType === 'line') writer.breakLine();
    else if (node.type === 'break') writer.setApart();
    if (node.type !== 'run' && node.type !== 'hyperlink') return;
    const inner =
      node.type === 'run'
        ? { ...settingOf(node, paragraph, styles.ofRun(node.styleId)), isFurniture }
        : setting;
    for (const child of node.children) write(child, paragraph, inner);
  }

  const cellsOf = (row: WordNode): Cell[] =>
    childrenOf(row)
      .filter((cell) => cell.type === 'tableCell')
      .map(({ children, colSpan, rowSpan }) => ({
        blocks: wordBlocks(children, styles, isFurniture),
        colSpan,
        rowSpan,
        hasPicture: children.some((child) => child.type === 'text' && child.value === PICTURE),
      }));

  for (const node of nodes) {
    if (node.type === 'table') {
      writer.add(blocksOfTable(childrenOf(node).map(cellsOf)));
      writer.setApart();
    }
    if (node.type !== 'paragraph') continue;
    const style = styles.ofParagraph(node.styleId);
    const plain = { font: '', size: style.size ?? USUAL_SIZE, isFurniture };
    for (const child of node.children) write(child, style, plain);
    writer.breakLine();
  }
  return writer.finish();
}

const childrenOf = (node: WordNode) => ('children' in node ? node.children : []);

function settingOf(run: WordRun, paragraph: Style, character: Style): Setting {
  const style = { ...paragraph, ...character };
  // Pasting leaves stray styles under text that was then made to look like its neighbours.
  const isByHand = run.font !== null || run.fontSize !== null;
  const traits = [
    run.font ?? style.face,
    (run.isBold || (style.isBold && run.highlight !== NOT_BOLD)) && 'bold',
    (run.isItalic || style.isItalic) && 'italic',
    (run.isAllCaps || run.isSmallCaps || style.isCapitals) && 'capitals',
    run.isUnderline && 'underlined',
    !isByHand && paragraph.ownName?.replace(/bold|italic/gi, ''),
  ];
  return {
    font: traits.filter(Boolean).join(' '),
    size: run.fontSize ?? style.size ?? USUAL_SIZE,
    heading: paragraph.heading,
    isRaised: run.verticalAlignment === 'superscript' || style.isRaised,
    isStruck: run.isStrikethrough,
  };
}
