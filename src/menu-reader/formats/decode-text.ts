const SAMPLE_BYTES = 2000;

/** Text in whichever encoding a spreadsheet or an editor saved it. */
export function decodeText(bytes: Uint8Array): string {
  return decodeUtf16(bytes) ?? decodeUtf8(bytes) ?? decodeLegacy(bytes);
}

function decodeUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || mostlyZero(1))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || mostlyZero(0))
    return new TextDecoder('utf-16be').decode(bytes);
  return undefined;
}

function decodeUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Excel for Windows or for Mac. The wrong one turns accented letters into symbols and capitals. */
function decodeLegacy(bytes: Uint8Array): string {
  const likeliness = (text: string) =>
    text.match(/[àâäçéèêëîïíñôöóùûüúßœ€]|(?<=\p{L})’(?=\p{Ll})/gu)?.length ?? 0;
  const windows = new TextDecoder('windows-1252').decode(bytes);
  const mac = new TextDecoder('macintosh').decode(bytes);
  return likeliness(mac) > likeliness(windows) ? mac : windows;
}
