import type { PDFDocumentProxy } from 'pdfjs-dist';
import { MenuFileError } from '../../refusal.ts';
import type { PrintTools } from '../print-tools.ts';

const PART_FOLDERS = { cMapUrl: 'cmaps', standardFontDataUrl: 'standard_fonts', wasmUrl: 'wasm' };

const notLoaded = (cause: unknown) => new MenuFileError({ code: 'reader_not_loaded' }, { cause });

/** With its parser loaded beside it, pdfjs starts no worker: the reader is in one already. */
async function loadPdfjs() {
  const [pdfjs] = await Promise.all([
    import('pdfjs-dist/legacy/build/pdf.mjs'),
    // @ts-expect-error -- The parser has no types, and is imported only to be there.
    import('pdfjs-dist/legacy/build/pdf.worker.mjs'),
  ]).catch((cause: unknown) => Promise.reject(notLoaded(cause)));
  return pdfjs;
}

/** Opens a PDF for as long as `read` takes, and names the cause of any failure. */
export async function withPdf<T>(
  bytes: Uint8Array,
  tools: PrintTools | undefined,
  read: (file: PDFDocumentProxy) => Promise<T>,
): Promise<T> {
  const { getDocument, VerbosityLevel } = await loadPdfjs();
  // pdfjs carries on without a part that it could not fetch, and leaves words or pictures out.
  let missingPart: MenuFileError | undefined;
  class Parts {
    async fetch({ kind, filename }: { kind: keyof typeof PART_FOLDERS; filename: string }) {
      return tools?.fetchPdfPart(`${PART_FOLDERS[kind]}/${filename}`).catch((cause: unknown) => {
        throw (missingPart = notLoaded(cause));
      });
    }
  }
  const task = getDocument({
    // A copy, since pdfjs takes the bytes away.
    data: new Uint8Array(bytes),
    verbosity: VerbosityLevel.ERRORS,
    disableFontFace: true,
    useWorkerFetch: false,
    ...(tools && { BinaryDataFactory: Parts, ...tools.pdfSettings }),
  });
  try {
    const result = await read(await task.promise);
    if (missingPart) throw missingPart;
    return result;
  } catch (cause) {
    if (cause instanceof MenuFileError) throw cause;
    const isLocked = cause instanceof Error && cause.name === 'PasswordException';
    throw new MenuFileError({ code: isLocked ? 'locked_pdf' : 'damaged_pdf' }, { cause });
  } finally {
    await task.destroy();
  }
}
