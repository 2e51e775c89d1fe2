import { randomUUID } from 'node:crypto';
import { PICTURE_BUCKET, PICTURE_FOLDER, PICTURE_TYPES } from '../../src/domain/blog/picture.ts';

export const picturesOf = (client) => client.storage.from(PICTURE_BUCKET);

/** Stores these bytes as they are, and answers their name. */
export async function storePicture(client, bytes, extension = 'jpg') {
  const name = `${randomUUID()}.${extension}`;
  const file = new Blob([bytes], { type: PICTURE_TYPES[extension] });
  const { error } = await picturesOf(client).upload(name, file);
  if (error) throw error;
  return name;
}

export const showing = (name, alt = 'A picture') => `![${alt}](${PICTURE_FOLDER}${name})`;

export const chooseFile = (page, buffer, name = 'picture.jpg') =>
  page
    .getByLabel('Picture', { exact: true })
    .setInputFiles({ name, mimeType: 'image/jpeg', buffer });

/** In the CMS, at the body's cursor. */
export async function addPicture(page, buffer, alt) {
  await page.getByRole('button', { name: 'Add a picture' }).click();
  await chooseFile(page, buffer);
  await page.getByLabel('Alt text', { exact: true }).fill(alt);
  await page.getByRole('button', { name: 'Add to the post' }).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}
