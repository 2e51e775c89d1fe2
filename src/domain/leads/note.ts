import { characterCount, cleanLine, cleanText } from '../text.ts';

// The database holds the same two limits.
export const MAX_NOTE_LENGTH = 2000;
export const MAX_NOTES = 200;

/** A typed note as it is stored, or why it cannot be. */
export function readNote(typed: string): { note: string } | { error: string } {
  const note = cleanText(typed);
  const over = characterCount(note) - MAX_NOTE_LENGTH;
  if (over > 0) {
    const [most, excess] = [MAX_NOTE_LENGTH, over].map((count) => count.toLocaleString('en-US'));
    return { error: `A note takes ${most} characters. This one has ${excess} too many.` };
  }
  return cleanLine(note) === '' ? { error: 'Please write a note.' } : { note };
}
