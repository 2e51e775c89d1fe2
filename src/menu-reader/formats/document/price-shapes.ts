// Enough of what a price looks like to tell how a page is laid out. Reading one is for fields/.

const AMOUNT = /\p{Sc} ?\d|\d ?\p{Sc}|\d[.,]\d\d(?![\d.,])/u;
const LAST_NUMBER = /(?:^|[\s.…])\d{1,3}(?:[.,]\d)?$/;
const TAIL = 12;

export const hasAmount = (text: string) => AMOUNT.test(text);
export const hasPrice = (text: string) => hasAmount(text) || LAST_NUMBER.test(text.slice(-TAIL));
export const hasWords = (text: string) => /\p{L}{3}/u.test(text);
export const isBarePrice = (text: string) => hasPrice(text) && !hasWords(text);
