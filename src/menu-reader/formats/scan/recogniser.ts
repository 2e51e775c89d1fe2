import type { Worker } from 'tesseract.js';
import { MenuFileError } from '../../refusal.ts';
import type { PrintTools } from '../print-tools.ts';
import type { Plane } from './picture.ts';

/** The first is tried first, and English would surely read "Jamón" without its accent. */
export const LANGUAGES = ['spa', 'eng'];
const SINGLE_LINE = '7';

export interface Word {
  text: string;
  /** From 0 to 1. */
  confidence: number;
  /** Columns of the strip. */
  from: number;
  to: number;
}

/** Tesseract, which is fetched and started when there is first something to read. */
export class Recogniser {
  readonly #tools: PrintTools;
  #worker?: Promise<Worker>;

  constructor(tools: PrintTools) {
    this.#tools = tools;
  }

  /** `characters` are the only ones that it may find. */
  async wordsOf(strip: Plane, characters = ''): Promise<Word[]> {
    const worker = await (this.#worker ??= this.#start());
    const settings = {
      tessedit_pageseg_mode: SINGLE_LINE,
      tessedit_do_invert: '0',
      tessedit_char_whitelist: characters,
    };
    const output = { text: false, blocks: true };
    const { data } = await worker.recognize(asPgm(strip) as Buffer, settings as object, output);
    return (data.blocks ?? [])
      .flatMap(({ paragraphs }) => paragraphs)
      .flatMap(({ lines }) => lines)
      .flatMap(({ words }) => words)
      .filter(({ text }) => text.trim() !== '')
      .map(({ text, confidence, bbox }) => ({
        text: text.trim(),
        confidence: confidence / 100,
        from: bbox.x0,
        to: bbox.x1,
      }));
  }

  async stop(): Promise<void> {
    await this.#worker?.then(
      (worker) => worker.terminate(),
      () => undefined,
    );
  }

  #start(): Promise<Worker> {
    // Where a language fails to load, tesseract.js tells its handler and never settles.
    return new Promise<Worker>((resolve, errorHandler) => {
      this.#tools
        .startTesseract(LANGUAGES, { errorHandler, cacheMethod: 'none' })
        .then(resolve, errorHandler);
    }).catch((cause: unknown) => {
      throw new MenuFileError({ code: 'reader_not_loaded' }, { cause });
    });
  }
}

/** The one kind of picture file that is only a line of text before its pixels. */
function asPgm({ width, height, values }: Plane): Uint8Array {
  const header = new TextEncoder().encode(`P5 ${width} ${height} 255\n`.replaceAll(' ', '\n'));
  const file = new Uint8Array(header.length + values.length);
  file.set(header);
  file.set(values, header.length);
  return file;
}
