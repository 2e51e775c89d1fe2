import { MenuFileError } from '../refusal.ts';
import type { Block } from './document/flow-writer.ts';
import type { Format } from './format.ts';
import { wordBlocks } from './word/word-blocks.ts';
import { wordModel } from './word/word-model.ts';
import { isWordArchive, wordParts } from './word/word-parts.ts';
import { wordStyles } from './word/word-styles.ts';

/** docx, which is a zip archive as xlsx is. */
export const wordDocument: Format = {
  recognises: isWordArchive,
  isPrinted: true,
  async open(bytes) {
    const { default: mammoth } = await import('mammoth').catch((cause: unknown) => {
      throw new MenuFileError({ code: 'reader_not_loaded' }, { cause });
    });
    try {
      const parts = wordParts(bytes);
      const styles = wordStyles(parts.styles);
      const read = async (xml: string, isFurniture: boolean): Promise<Block[]> =>
        xml ? wordBlocks(await wordModel(mammoth, xml, parts.numbering), styles, isFurniture) : [];
      const blocks = [
        await read(parts.headers, true),
        await read(parts.body, false),
        await read(parts.footers, true),
      ];
      return { holds: 'flow', blocks: blocks.flat() };
    } catch (error) {
      if (error instanceof MenuFileError) throw error;
      throw new MenuFileError({ code: 'damaged_document' }, { cause: error });
    }
  },
};
