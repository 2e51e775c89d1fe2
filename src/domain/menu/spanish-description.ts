import type { Language } from '../language.ts';
import { nameKey } from './fold.ts';
import { summaryLine, type Item } from './item.ts';

type Described = Pick<Item, 'description' | 'descriptionEs' | 'translatedFrom'>;

/** The description has changed since, in more than capitals and punctuation. */
export const isSpanishOutdated = ({ description, descriptionEs, translatedFrom }: Described) =>
  descriptionEs !== '' &&
  translatedFrom !== '' &&
  translatedFrom !== description &&
  nameKey(translatedFrom) !== nameKey(description);

/** What staff may be shown. One that is out of date may describe another recipe. */
export const currentSpanish = (item: Described) =>
  isSpanishOutdated(item) ? '' : item.descriptionEs;

export interface Description {
  text: string;
  /** Given for the Spanish one. The menu's own may be in any language. */
  lang?: 'es';
  /** The menu's own words, where `text` stands in for them. */
  original?: string;
}

/** The description in a reader's language, or else the one that there is. */
export function descriptionFor(item: Described, language: Language): Description {
  const [own, spanish] = [item.description, currentSpanish(item)];
  if (!spanish || spanish === own || (own && language !== 'es')) return { text: own };
  return { text: spanish, lang: 'es', original: own || undefined };
}

/** What a menu prints under the name, in a reader's language where that is the description. */
export function summaryFor(item: Item, language: Language): Description {
  const description = descriptionFor(item, language);
  const text = summaryLine({ ...item, description: description.text });
  return text === description.text ? description : { text };
}

/** What a save leaves in `translatedFrom`. The database has the same rule. */
export function translatedFromAfter(
  was: Described,
  item: Described,
  isWordingOnly = false,
): string {
  if (item.descriptionEs === '') return '';
  if (item.translatedFrom !== was.translatedFrom) return item.translatedFrom;
  const stands =
    item.descriptionEs !== was.descriptionEs ||
    was.translatedFrom === '' ||
    (isWordingOnly && was.translatedFrom === was.description);
  return stands ? item.description : was.translatedFrom;
}
