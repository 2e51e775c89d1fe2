/** A file's first bytes, a character for each, for a pattern to tell its kind by. */
export function openingOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 1024));
}
