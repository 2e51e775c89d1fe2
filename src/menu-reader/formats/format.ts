import type { Content } from './content.ts';

export interface Format {
  /** Tells by the bytes, whatever the file is called. */
  recognises: (bytes: Uint8Array) => boolean;
  /** It may hold pictures, so it has the larger limit of size. */
  isPrinted?: true;
  open: (bytes: Uint8Array, opening: Opening) => Promise<Content>;
}

export interface Opening {
  onProgress?: (progress: Progress) => void;
}

/** Of a file that takes a while. `done` is the share of that page, from 0 to 1. */
export interface Progress {
  page: number;
  pages: number;
  done: number;
}
