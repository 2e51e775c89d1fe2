import { PhotoError } from '../domain/menu/photo-fault.ts';
import { photoFormatOf, SIGNATURE_BYTES } from '../domain/menu/photo-format.ts';
import { PHOTO_LIMITS } from '../domain/menu/photo-limits.ts';

const WHY_UNOPENED = { common: 'damaged', heic: 'heic', rare: 'rare-format' } as const;

/**
 * A chosen file on a canvas: upright, and at the scale that its size calls for, though never larger.
 * It is drawn afresh, so it has none of the file's location or other data.
 */
export async function openPhoto(
  file: Blob,
  scaleFor: (size: { width: number; height: number }) => number,
): Promise<OffscreenCanvasRenderingContext2D> {
  if (file.size === 0) throw new PhotoError('empty');
  const format = photoFormatOf(new Uint8Array(await file.slice(0, SIGNATURE_BYTES).arrayBuffer()));
  if (!format) throw new PhotoError('not-a-photo');
  if (file.size > PHOTO_LIMITS.chosenSize) throw new PhotoError('too-large');

  const refuseUnopened = () => Promise.reject(new PhotoError(WHY_UNOPENED[format]));
  if ((await pixelsIn(file).catch(refuseUnopened)) > PHOTO_LIMITS.chosenPixels)
    throw new PhotoError('too-many-pixels');
  const picture = await createImageBitmap(file).catch(refuseUnopened);
  return drawn(picture, Math.min(1, scaleFor(picture)));
}

/** An image that is never drawn is measured without being decoded. */
async function pixelsIn(file: Blob): Promise<number> {
  const image = new Image();
  try {
    await new Promise((onload, onerror) =>
      Object.assign(image, { onload, onerror, src: URL.createObjectURL(file) }),
    );
    return image.naturalWidth * image.naturalHeight;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function drawn(picture: ImageBitmap, scale: number): OffscreenCanvasRenderingContext2D {
  const scaled = (side: number) => Math.max(1, Math.round(side * scale));
  const canvas = new OffscreenCanvas(scaled(picture.width), scaled(picture.height));
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no memory for a canvas.');
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return pen;
}
