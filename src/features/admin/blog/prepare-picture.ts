import { PICTURE_LIMITS, PICTURE_TYPES } from '../../../domain/blog/picture.ts';
import { PhotoError, type PhotoFault } from '../../../domain/menu/photo-fault.ts';
import { PHOTO_LIMITS } from '../../../domain/menu/photo-limits.ts';
import { openPhoto } from '../../../lib/open-photo.ts';

const { storedWidth, storedHeight, storedPixels, storedSize } = PICTURE_LIMITS;
const MEGABYTES = PHOTO_LIMITS.chosenSize / 1e6;
/** As a PNG, a screenshot or a chart takes less than this, and even a soft photograph more. */
const DRAWING_BYTES_PER_PIXEL = 0.45;
/** The build compresses it again, so little must be lost here. The second is for a vast picture. */
const QUALITIES = [0.92, 0.6];

export const FILE_HINT = `JPEG, PNG, WebP or GIF, up to ${MEGABYTES} MB. Location data is removed, and an animation becomes a still.`;

const FAULTS: Record<PhotoFault, string> = {
  empty: 'The file is empty. If it is kept in the cloud, download it first.',
  'too-large': `The file is over ${MEGABYTES} MB. Save a smaller copy.`,
  'too-many-pixels': `The picture is over ${PHOTO_LIMITS.chosenPixels / 1e6} megapixels. Save a smaller copy.`,
  'not-a-photo': 'The file is not a JPEG, PNG, WebP or GIF. Export an SVG or a PDF as a PNG first.',
  damaged: 'The picture is damaged or incomplete. Save it again from where it came.',
  heic: 'This browser cannot open HEIC photos. Add it from the iPhone itself, or save it as a JPEG.',
  'rare-format': 'This browser cannot open TIFF, raw or Photoshop pictures. Save it as a JPEG.',
};

class TooDetailed extends Error {
  override message = 'The picture is too detailed to store. Save a smaller copy.';
}

export function explainUnusedFile(error: Error): string {
  if (error instanceof PhotoError) return FAULTS[error.fault];
  if (error instanceof TooDetailed) return error.message;
  return 'We couldn’t read the file. Choose it again.';
}

/** What is uploaded for a chosen file: a PNG for a drawing or anything transparent, else a JPEG. */
export async function preparePicture(file: Blob): Promise<Blob> {
  const pen = await openPhoto(file, ({ width, height }) =>
    Math.min(storedWidth / width, storedHeight / height, Math.sqrt(storedPixels / width / height)),
  );
  const { canvas } = pen;
  const png = await canvas.convertToBlob({ type: PICTURE_TYPES.png });
  const isTransparent = hasTransparency(pen.getImageData(0, 0, canvas.width, canvas.height));
  const isFlat = png.size < canvas.width * canvas.height * DRAWING_BYTES_PER_PIXEL;
  if ((isTransparent || isFlat) && png.size <= storedSize) return png;

  for (const quality of isTransparent ? [] : QUALITIES) {
    const jpeg = await canvas.convertToBlob({ type: PICTURE_TYPES.jpg, quality });
    if (jpeg.size <= storedSize) return jpeg;
  }
  throw new TooDetailed();
}

function hasTransparency({ data }: ImageData): boolean {
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return true;
  return false;
}
