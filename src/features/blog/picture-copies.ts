import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import { isDrawing, PICTURE_FOLDER } from '../../domain/blog/picture.ts';
import { downloadPicture, type PictureBucket } from '../../lib/picture-bucket.ts';

export interface Copy {
  /** Its path on the site, which holds a digest of its bytes. */
  address: string;
  /** Where it is in the cache. */
  file: string;
  width: number;
  height: number;
}

const RECIPES = {
  // The column is 704 px. The second width is a phone's at two device pixels to one.
  photo: { widths: [400, 720, 1080, 1440], webp: { quality: 72 } },
  // Small type needs sharp edges, and every pixel at the largest.
  drawing: {
    widths: [400, 720, 1080, 1440, Infinity],
    webp: { quality: 85, smartSubsample: true },
  },
};

/**
 * An upload's resized copies, narrowest first, or none if it is missing or damaged. An upload never
 * changes, so one that is in the cache is neither fetched nor resized again.
 */
export async function copiesOf(
  name: string,
  bucket: PictureBucket,
  cache: string,
): Promise<Copy[]> {
  const recipe = isDrawing(name) ? RECIPES.drawing : RECIPES.photo;
  const folder = path.join(cache, `${name}-${digest(JSON.stringify(recipe))}`);
  const list = path.join(folder, 'copies.json');
  const placed = (copy: Omit<Copy, 'address'>) => ({
    ...copy,
    address: PICTURE_FOLDER + copy.file,
    file: path.join(folder, copy.file),
  });
  if (existsSync(list)) return (JSON.parse(await readFile(list, 'utf8')) as Copy[]).map(placed);

  const upload = await downloadPicture(bucket, name).catch((error: Error) => {
    throw new Error(
      `Could not read the blog's pictures from Storage, so nothing was built: ${error.message}`,
    );
  });
  const resized = upload ? await resize(await upload.bytes(), recipe).catch(() => []) : [];
  if (resized.length === 0) return [];

  await mkdir(folder, { recursive: true });
  const copies = [];
  for (const { data, info } of resized) {
    const file = `${digest(data)}-${info.width}.webp`;
    await writeFile(path.join(folder, file), data);
    copies.push({ file, width: info.width, height: info.height });
  }
  // Last, and whole or not at all, so that a build that is cut short leaves nothing half done.
  const part = `${list}.${process.pid}`;
  await writeFile(part, JSON.stringify(copies));
  await rename(part, list);
  return copies.map(placed);
}

const digest = (data: string | Buffer) => hash('sha256', data).slice(0, 16);

async function resize(upload: Uint8Array, { widths, webp }: (typeof RECIPES)['photo' | 'drawing']) {
  const picture = sharp(upload, { autoOrient: true });
  const fullWidth = (await picture.metadata()).autoOrient.width;
  const wanted = new Set(widths.map((width) => Math.min(width, fullWidth)));
  return Promise.all(
    [...wanted].map((width) =>
      picture.clone().resize({ width }).webp(webp).toBuffer({ resolveWithObject: true }),
    ),
  );
}
