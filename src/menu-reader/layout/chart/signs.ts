// The little that a chart writes in a cell.

const SYMBOL = '[\\p{So}\\p{Sm}\\p{Co}\\p{Cc}•·∙]';
/** A symbol font's tick may come out as any one letter, as Wingdings' does as `ü`. */
const SIGN = new RegExp(
  `^[([]?(?:${SYMBOL}\\uFE0F?|\\p{L}|[0134*?]|\\+/-|mc|cc|tr|yes|no|s[ií]|oui|non|ja|nein|tak|nie|sim|não|nee|nej)[)\\]]?[*#†‡^¹²³]{0,3}$`,
  'iu',
);
const SYMBOLS = new RegExp(`^(?:${SYMBOL}|X){2,}$`, 'u');

export const TICK = /^[✓✔☑✅√🗸ü\uF0FC\uF0FE\uF050]$/u;
export const CROSS = /^[Xx×✕✖✗✘❌☒û\uF0FB\uF0FD]$/u;
export const DOT = /^[●•⬤■◆⚫]$/u;
export const YES = /^(?:y|yes|s[ií]|oui|ja|tak|sim)$/i;
export const NO = /^(?:n|no|non|nein|nie|não|nee|nej)$/i;
/** Beside a mark, these make it another mark. */
export const AFFIX = /^[()[\]*#†‡^]+$/;
/** A spreadsheet's yes and no. */
export const BINARY = /^[01]$/;
/** A dash or an empty box. */
export const BLANK = /^[-–—_.☐□|\uF0A8\uF06F]*$/u;

export const isSign = (text: string) => SIGN.test(text);

/** Ticks that are so close that they came as one word. */
export const isRunOfSigns = (text: string) => SYMBOLS.test(text);

/** A sign that an ordinary menu has little other use for. */
export const isTick = (text: string) => isSign(text) && !/^[\d*?|=~<>]/.test(text);

/** One spelling of each sign. */
export const plainSign = (text: string) =>
  text
    .replace('\uFE0F', '')
    .replace(/^[0o]$/, 'O')
    .replace(/^x$/, 'X');

export const isWords = (text: string) => /\p{L}.*\p{L}/u.test(text) && !isSign(text);

export const isPrice = (text: string) => /[$€£] ?\d|\d ?€|\d[.,]\d\d(?!\d)/.test(text);

export const endsInPrice = (text: string) => isPrice(text) || /\p{L}{2}\W{1,9}\d{1,3}$/u.test(text);
