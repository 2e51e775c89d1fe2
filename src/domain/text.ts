// Postgres refuses NUL and half an emoji; the direction overrides would reorder what follows them.
const UNSTORABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;

/** Text that may span lines, made safe to store. */
export function cleanText(text: string): string {
  return text.replace(UNSTORABLE, '').replace(/\r\n?/g, '\n').normalize('NFC').trim();
}

/** A name or a subject: one line, made safe to store. */
export function cleanLine(text: string): string {
  const line = cleanText(text).replace(/\s+/g, ' ');
  return INVISIBLE.test(line) ? '' : line;
}

/** Length in code points, which is what zod and Postgres count. */
export function characterCount(text: string): number {
  return Array.from(text).length;
}
