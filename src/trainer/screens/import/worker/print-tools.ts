import type { PrintTools } from '../../../../menu-reader/formats/print-tools.ts';
import type { Picture } from '../../../../menu-reader/formats/scan/picture.ts';
import { fetchReaderFile, readerFileUrl } from '../../../api/reader-files.ts';
import { canvasOf, NoFilters, OffscreenCanvases } from './canvases.ts';

const JPEG_QUALITY = 0.8;

/** The reader's tools in a worker. Each library is fetched when it is first needed. */
export const printTools: PrintTools = {
  async decodePhoto(bytes, { width, height }) {
    const photo = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const { context } = canvasOf(width, height);
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(photo, 0, 0, width, height);
    photo.close();
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  },

  fetchPdfPart: fetchReaderFile,

  pdfSettings: { CanvasFactory: OffscreenCanvases, FilterFactory: NoFilters },

  async startTesseract(languages, options) {
    const { createWorker, OEM } = await import('tesseract.js');
    return createWorker(languages, OEM.LSTM_ONLY, {
      ...options,
      workerPath: readerFileUrl('tesseract/worker.min.js'),
      workerBlobURL: false,
      corePath: readerFileUrl('tesseract/tesseract-core-simd-lstm.wasm.js'),
      langPath: readerFileUrl('tesseract'),
    });
  },
};

export function asJpeg({ width, height, data }: Picture): Promise<Blob> {
  const { canvas, context } = canvasOf(width, height);
  context.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
}
