import { MenuFileError } from '../refusal.ts';

/** What spreadsheets and editors save: jschardet's name for each, and TextDecoder's. */
const ENCODINGS: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'UTF-8-SIG': 'utf-8',
  'UTF-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'Windows-1252': 'windows-1252',
  MacRoman: 'macintosh',
};

export async function decodeText(bytes: Uint8Array): Promise<string> {
  // It is 700 kB, so it is fetched only once a text file has been chosen.
  const { chardet } = await import('jschardet').catch((cause: unknown) => {
    throw new MenuFileError({ code: 'reader_not_loaded' }, { cause });
  });
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    // A file's only accent may be on its last line.
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  // jschardet has one name for both byte order marks, where TextDecoder needs two.
  const label =
    encoding === 'UTF-16' && bytes[0] === 0xfe ? 'utf-16be' : ENCODINGS[encoding ?? 'utf-8'];
  return new TextDecoder(label).decode(bytes);
}
