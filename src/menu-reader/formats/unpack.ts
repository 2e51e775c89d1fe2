import { Unzip, UnzipInflate } from 'fflate';
import { MenuFileError } from '../refusal.ts';
import { MEGABYTE } from './limits.ts';

const MAX_UNPACKED_MEGABYTES = 50;
/** Packed bytes can grow a thousandfold, so they are unpacked a few at a time. */
const STEP_BYTES = 1024;

type Listener = (text: string, isLast: boolean) => void;

/** Gives the text of each file of a zip archive, piece by piece, to its listener if it has one. */
export function unpack(
  bytes: Uint8Array,
  listenerFor: (name: string) => Listener | undefined,
  code: 'too_large_unpacked' | 'document_too_large_unpacked',
): void {
  // Counted as it comes out, since the sizes that an archive states may be untrue.
  let size = 0;
  const archive = new Unzip((file) => {
    const listener = listenerFor(file.name);
    if (!listener) return;
    const decoder = new TextDecoder();
    file.ondata = (error, data, isLast) => {
      if (error) throw error;
      if ((size += data.length) > MAX_UNPACKED_MEGABYTES * MEGABYTE)
        throw new MenuFileError({ code, megabytes: MAX_UNPACKED_MEGABYTES });
      listener(decoder.decode(data, { stream: !isLast }), isLast);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES)
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
}
