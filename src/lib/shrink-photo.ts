import { PhotoError } from '../domain/menu/photo-fault.ts';
import { PHOTO_LIMITS, PHOTO_TYPE } from '../domain/menu/photo-limits.ts';
import { openPhoto } from './open-photo.ts';

/** The first nearly always fits. The last fits pure noise. */
const QUALITIES = [0.8, 0.6, 0.4, 0.2];

/** A small, upright JPEG, with none of the file's location or other data. */
export async function shrinkPhoto(file: Blob): Promise<Blob> {
  const pen = await openPhoto(
    file,
    ({ width, height }) => PHOTO_LIMITS.storedSide / Math.max(width, height),
  );
  // JPEG would turn what is transparent black.
  pen.globalCompositeOperation = 'destination-over';
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);

  for (const quality of QUALITIES) {
    const photo = await pen.canvas.convertToBlob({ type: PHOTO_TYPE, quality });
    if (photo.size <= PHOTO_LIMITS.storedSize) return photo;
  }
  throw new PhotoError('too-large');
}
