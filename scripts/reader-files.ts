// Where the files that pdfjs and Tesseract fetch as they run are installed.
import { createRequire } from 'node:module';
import path from 'node:path';

const { resolve } = createRequire(import.meta.url);

export function packageFile(name: string, file: string): string {
  return path.join(path.dirname(resolve(`${name}/package.json`)), file);
}

/** The integer models are a quarter of the size of the full ones. */
export function languageFile(language: string): string {
  return packageFile(`@tesseract.js-data/${language}`, `4.0.0_best_int/${language}.traineddata.gz`);
}
