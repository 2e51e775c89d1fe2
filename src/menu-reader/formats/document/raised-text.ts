/** Allergens are numbered up to this, so two raised digits that make more are cents. */
const LAST_ALLERGEN = 14;
const WHOLE_NUMBER = /(?<![\d.,])\d+([.,]?)$/;
const ORDINAL = /^(?:st|nd|rd|th|er|re|[eè]me|[eoa])$/;

/** A superscript as plain text. Allergen marks get brackets, or they would join a word or a price. */
export function lowered(raised: string, before: string, after: string): string {
  const text = raised.trim();
  const rest = raised.slice(raised.trimEnd().length);
  const number = WHOLE_NUMBER.exec(before);
  if (number && /^[.,]\d\d$/.test(text)) return text + rest;
  if (number && /^\d\d$/.test(text)) {
    const [, point] = number;
    if (point) return text + rest;
    if (text.startsWith('0') || Number(text) > LAST_ALLERGEN) return `.${text}${rest}`;
  }
  if (/^\d$/.test(text) && /^[/⁄]/.test(after)) return ` ${text}`;
  if (!/[\p{L}\d]/u.test(text) || /^(?:TM|[ºª])$/.test(text)) return raised;
  if (number && ORDINAL.test(text)) return raised;
  const marks = text.replace(/^[([]/, '').replace(/[)\],]$/, '');
  return ` (${marks})${rest || (/^[\p{L}\d\p{Sc}]/u.test(after) ? ' ' : '')}`;
}
