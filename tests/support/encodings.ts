/** Text in an encoding of one byte for each letter, such as `windows-1252` or `macintosh`. */
export function singleByte(text: string, encoding: string): Buffer {
  const alphabet = new TextDecoder(encoding).decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
  );
  return Buffer.from(Uint8Array.from(text, (letter) => alphabet.indexOf(letter)));
}
