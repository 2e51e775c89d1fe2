import { imageSize } from 'image-size';
import { MenuFileError } from '../refusal.ts';
import type { Format, Opening } from './format.ts';
import { refuseIfTooManyPixels } from './limits.ts';
import type { Page, Pages } from './pages.ts';
import { sizeToRead, type Size } from './scan/picture.ts';
import { readPicture } from './scan/read-picture.ts';
import { Recogniser } from './scan/recogniser.ts';
import { openingOf } from './signature.ts';

/** JPEG, PNG or WebP. */
const SIGNATURE = /^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP)/s;
/** From this EXIF orientation on, a photo is stored on its side. */
const FIRST_SIDEWAYS = 5;

export const photo: Format = {
  recognises: (bytes) => SIGNATURE.test(openingOf(bytes)),
  isPrinted: true,
  open: (bytes, opening) => pagesOfPhotos([bytes], opening),
};

export async function pagesOfPhotos(files: Uint8Array[], opening: Opening): Promise<Pages> {
  const { tools, onProgress, onPicture } = opening;
  // A fault in the last is told before the first is read.
  const photos = files.map((bytes) => ({ bytes, size: uprightSize(bytes) }));
  if (!tools) throw new MenuFileError({ code: 'reader_not_loaded' });

  const ocr = new Recogniser(tools);
  try {
    const pages: Page[] = [];
    for (const [index, { bytes, size }] of photos.entries()) {
      const report = (done: number) => onProgress?.({ page: index + 1, pages: files.length, done });
      report(0);
      const picture = await tools.decodePhoto(bytes, sizeToRead(size)).catch(refuseAsDamaged);
      const scan = await readPicture(picture, ocr, report);
      pages.push(scan.page);
      await onPicture?.(scan.picture());
    }
    return { holds: 'pages', pages };
  } finally {
    await ocr.stop();
  }
}

function uprightSize(bytes: Uint8Array): Size {
  const { width, height, orientation = 1 } = headerOf(bytes);
  refuseIfTooManyPixels(width * height);
  return orientation < FIRST_SIDEWAYS ? { width, height } : { width: height, height: width };
}

function headerOf(bytes: Uint8Array) {
  try {
    return imageSize(bytes);
  } catch (cause) {
    return refuseAsDamaged(cause);
  }
}

function refuseAsDamaged(cause: unknown): never {
  throw new MenuFileError({ code: 'damaged_picture' }, { cause });
}
