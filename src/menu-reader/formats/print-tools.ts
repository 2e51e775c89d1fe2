import type { DocumentInitParameters } from 'pdfjs-dist/types/src/display/api.js';
import type { Worker, WorkerOptions } from 'tesseract.js';
import type { Picture, Size } from './scan/picture.ts';

/** All that differs between a browser and Node in reading a PDF or a photo. */
export interface PrintTools {
  /** Turned as its EXIF says, then brought to `size`, on white. It rejects if the file is damaged. */
  decodePhoto: (bytes: Uint8Array, size: Size) => Promise<Picture>;
  /** One of pdfjs's fonts, character maps or decoders, by its path in that package. */
  fetchPdfPart: (path: string) => Promise<Uint8Array>;
  /** What pdfjs needs to draw here. */
  pdfSettings?: DocumentInitParameters;
  startTesseract: (languages: string[], options: Partial<WorkerOptions>) => Promise<Worker>;
}
