import { Parser } from 'htmlparser2';
import { refuseIfOver } from '../limits.ts';
import { hasAmount } from './price-shapes.ts';

export interface Element {
  tag: string;
  attributes: Partial<Record<string, string>>;
  children: (Element | string)[];
  /** How many characters of text lie anywhere in it, white space aside, and how many amounts. */
  length: number;
  amounts: number;
}

/** Browsers flatten a page at about this depth too. Below it, a walk may recurse. */
const MAX_DEPTH = 400;
/** Where each belongs, whatever was left open in between. */
const PARENTS = new Map([
  ['tr', ['table']],
  ['td', ['tr', 'table']],
  ['th', ['tr', 'table']],
  ['li', ['ul', 'ol', 'menu', 'table']],
]);
const CODE = new Set(['script', 'style']);

export const elementsIn = ({ children }: Element) =>
  children.filter((child) => typeof child !== 'string');

export const textIn = ({ tag, children }: Element): string =>
  CODE.has(tag)
    ? ''
    : children.map((child) => (typeof child === 'string' ? child : textIn(child))).join('');

/** The element and all that lie in it, in the order of the text. */
export function descendants(element: Element, all: Element[] = []): Element[] {
  all.push(element);
  for (const child of elementsIn(element)) descendants(child, all);
  return all;
}

export function elementTree(markup: string, { xmlMode = false } = {}): Element {
  const root: Element = { tag: '', attributes: {}, children: [], length: 0, amounts: 0 };
  let count = 0;
  // The parser slows with the depth, so a new one takes over wherever that grows too great.
  for (let rest = markup; rest;) {
    const source = rest;
    const open = [root];
    rest = '';
    const parser = new Parser(
      {
        onopentag(tag, attributes) {
          refuseIfOver('cells', ++count);
          const element = { tag, attributes, children: [], length: 0, amounts: 0 };
          const tags = PARENTS.get(tag);
          const parent = (tags && open.findLast((one) => tags.includes(one.tag))) ?? open.at(-1);
          parent?.children.push(element);
          open.push(element);
        },
        ontext(text) {
          const { children } = open.at(-1) ?? root;
          const last = children.at(-1);
          if (typeof last === 'string') children[children.length - 1] = last + text;
          else children.push(text);
        },
        onclosetag: () => open.length > 1 && open.pop(),
        onopentagname() {
          if (open.length <= MAX_DEPTH || rest) return;
          rest = source.slice(parser.startIndex);
          throw new TooDeep();
        },
      },
      { xmlMode },
    );
    try {
      parser.end(source);
    } catch (error) {
      if (!(error instanceof TooDeep)) throw error;
    }
  }
  measure(root);
  return root;
}

class TooDeep extends Error {}

function measure(element: Element): void {
  if (CODE.has(element.tag)) return;
  for (const child of element.children) {
    const isText = typeof child === 'string';
    if (!isText) measure(child);
    element.length += isText ? child.trim().length : child.length;
    element.amounts += isText ? Number(hasAmount(child)) : child.amounts;
  }
}
