import { MenuFileError } from '../refusal.ts';
import type { Format } from './format.ts';
import { refuseIfTooManyPages } from './limits.ts';
import type { Page } from './pages.ts';
import { textOfPage } from './pdf-text.ts';

export const pdf: Format = {
  recognises: (bytes) => /%PDF-\d/.test(String.fromCharCode(...bytes.subarray(0, 1024))),
  isPrinted: true,
  async open(bytes, { onProgress }) {
    const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
    const task = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
    try {
      const file = await task.promise;
      refuseIfTooManyPages(file.numPages);
      const pages: Page[] = [];
      for (let page = 1; page <= file.numPages; page++) {
        onProgress?.({ page, pages: file.numPages, done: 0 });
        pages.push(await textOfPage(await file.getPage(page)));
      }
      return { holds: 'pages', pages };
    } catch (cause) {
      if (cause instanceof MenuFileError) throw cause;
      const isLocked = cause instanceof Error && cause.name === 'PasswordException';
      throw new MenuFileError({ code: isLocked ? 'locked_pdf' : 'damaged_pdf' }, { cause });
    } finally {
      await task.destroy();
    }
  },
};
