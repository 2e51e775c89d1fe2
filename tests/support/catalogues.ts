import { readdirSync, readFileSync } from 'node:fs';
import { formatter } from '@lingui/format-po';

const FOLDER = 'src/trainer/locales';

export const CATALOGUES = readdirSync(`${FOLDER}/en`).map((file) => file.replace('.po', ''));

/** Each message as `{ id, catalogue, english, spanish }`. */
export async function messagesOf(...catalogues) {
  const read = async (catalogue) => {
    const text = readFileSync(`${FOLDER}/es/${catalogue}.po`, 'utf8');
    return Object.entries(await formatter().parse(text)).map(([id, entry]) => ({
      id,
      catalogue,
      english: entry.message,
      spanish: entry.translation,
    }));
  };
  return (await Promise.all(catalogues.map(read))).flat();
}
