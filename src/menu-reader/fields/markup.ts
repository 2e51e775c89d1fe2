import { Parser } from 'htmlparser2';

const BLOCKS = 'p|div|br|hr|li|ul|ol|tr|td|th|table|h[1-6]|blockquote|section';
const INLINE = 'span|b|i|u|s|a|em|strong|small|sup|sub|font|img|meta|style|script';
const BLOCK = new RegExp(`^(?:${BLOCKS})$`);
/** Only what a shop's editor writes, so that `a < b`, `<5%` and `<spicy>` are text. */
const TAG = new RegExp(`</?(?:${BLOCKS}|${INLINE})(?: ?/?| [\\w-]+=[^<>]*)>`, 'i');
const ENTITY = /&(?:[a-z][a-z\d]{1,30}|#\d{1,7}|#x[\da-f]{1,6});/i;

export const hasMarkup = (text: string) => TAG.test(text) || ENTITY.test(text);

/** The text of `<p>Beef &amp; ale</p>`, with a line for each block. */
export function withoutMarkup(text: string): string {
  // A shop's export may have escaped its markup a second time.
  return hasMarkup(text) ? textOf(textOf(text)) : text;
}

function textOf(markup: string): string {
  if (!hasMarkup(markup)) return markup;
  const pieces: string[] = [];
  let isCode = false;
  function onTag(name: string, opens: boolean): void {
    if (name === 'style' || name === 'script') isCode = opens;
    if (BLOCK.test(name)) pieces.push('\n');
  }
  new Parser({
    onopentagname: (name) => onTag(name, true),
    onclosetag: (name) => onTag(name, false),
    ontext: (text) => isCode || pieces.push(text),
  }).end(TAG.test(markup) ? markup : markup.replaceAll('<', '&lt;'));
  return pieces
    .join('')
    .split('\n')
    .filter((line) => /[^\s,;]/.test(line))
    .join('\n');
}
