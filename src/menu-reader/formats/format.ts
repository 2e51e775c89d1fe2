import type { Content } from './content.ts';
import type { PrintTools } from './print-tools.ts';
import type { Picture } from './scan/picture.ts';

export interface Format {
  /** Tells by the bytes, whatever the file is called. */
  recognises: (bytes: Uint8Array) => boolean;
  /** It may hold pictures, so it has the larger limit of size. */
  isPrinted?: true;
  open: (bytes: Uint8Array, opening: Opening) => Promise<Content>;
}

export interface Opening {
  onProgress?: (progress: Progress) => void;
  /** Without them, a PDF gives only its text layer, and a photo or a scan is refused. */
  tools?: PrintTools;
  /** Takes each page as it was read, in order. Without it, none is drawn. */
  onPicture?: (picture: Picture) => Promise<void>;
}

/** Of a file that takes a while. `done` is the share of that page, from 0 to 1. */
export interface Progress {
  page: number;
  pages: number;
  done: number;
}
