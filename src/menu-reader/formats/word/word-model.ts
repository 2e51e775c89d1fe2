import { strToU8, zipSync } from 'fflate';
import type Mammoth from 'mammoth';
import { mendedXml } from './mended-xml.ts';

/** As much of mammoth's document as a menu needs. It publishes no types for it. */
export type WordNode =
  | WordParagraph
  | WordRun
  | { type: 'document' | 'hyperlink' | 'table' | 'tableRow'; children: WordNode[] }
  | { type: 'tableCell'; children: WordNode[]; colSpan: number; rowSpan: number }
  | { type: 'text'; value: string }
  | { type: 'break'; breakType: 'line' | 'page' | 'column' }
  | { type: 'checkbox'; checked: boolean }
  | { type: 'tab' | 'image' | 'bookmarkStart' | 'noteReference' | 'commentReference' };

export interface WordParagraph {
  type: 'paragraph';
  children: WordNode[];
  styleId: string | null;
  numbering: { isOrdered: boolean; level: string } | null;
}

export interface WordRun {
  type: 'run';
  children: WordNode[];
  styleId: string | null;
  font: string | null;
  fontSize: number | null;
  isBold: boolean;
  isItalic: boolean;
  isUnderline: boolean;
  isAllCaps: boolean;
  isSmallCaps: boolean;
  isStrikethrough: boolean;
  verticalAlignment: string;
  highlight: string | null;
}

export async function wordModel(
  mammoth: typeof Mammoth,
  xml: string,
  numbering: string,
): Promise<WordNode[]> {
  const files = {
    'word/document.xml': strToU8(mendedXml(xml)),
    // With no styles at all, mammoth fails on a table that names one.
    'word/styles.xml': strToU8('<styles/>'),
    // A list's style lies in a part that mammoth is not given.
    ...(numbering && {
      'word/numbering.xml': strToU8(numbering.replace(/<w:numStyleLink[^<>]*\/>/g, '')),
    }),
  };
  const { buffer } = zipSync(files, { level: 0 });
  // It takes the one name in Node, and the other in a browser.
  const input = { buffer, arrayBuffer: buffer };
  let nodes: WordNode[] = [];
  await mammoth.convertToHtml(input, {
    transformDocument(document: { children: WordNode[] }) {
      nodes = document.children;
      return { ...document, children: [] };
    },
  });
  return nodes;
}
