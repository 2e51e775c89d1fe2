import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { PrintTools } from '../../src/menu-reader/formats/print-tools.ts';
import { languageFile, packageFile } from '../reader-files.ts';

/** The reader's tools in Node. Each library is loaded when it is first needed. */
export const printTools: PrintTools = {
  async decodePhoto(bytes, size) {
    const { default: sharp } = await import('sharp');
    const pixels = await sharp(bytes, { autoOrient: true, failOn: 'error' })
      .resize({ ...size, fit: 'fill' })
      .flatten({ background: 'white' })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer();
    return { ...size, data: new Uint8ClampedArray(pixels) };
  },

  fetchPdfPart: async (part) => new Uint8Array(await readFile(packageFile('pdfjs-dist', part))),

  async startTesseract(languages, options) {
    const { createWorker, OEM } = await import('tesseract.js');
    // It wants all its languages in one folder, and each comes in a package of its own.
    const langPath = await mkdtemp(path.join(tmpdir(), 'menu-languages-'));
    try {
      for (const file of languages.map(languageFile))
        await copyFile(file, path.join(langPath, path.basename(file)));
      return await createWorker(languages, OEM.LSTM_ONLY, { ...options, langPath });
    } finally {
      await rm(langPath, { recursive: true });
    }
  },
};
