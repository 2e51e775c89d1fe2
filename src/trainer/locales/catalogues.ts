// Fetches the words of one language, as screens come to need them. lingui.config.mjs says which
// catalogue holds what.
import { i18n, type Messages } from '@lingui/core';
import { asLanguage, LOCALES, type Language } from '../../domain/language.ts';

export type Catalogue = 'staff' | 'floor' | 'account' | 'lesson' | 'manager';

const FILES = import.meta.glob<{ messages: Messages }>('./*/*.po');

const needed = new Set<Catalogue>(['staff']);

export const currentLanguage = (): Language => asLanguage(i18n.locale) ?? 'en';

async function load(language: Language, catalogues: Iterable<Catalogue>): Promise<void> {
  const files = await Promise.all(
    Array.from(catalogues, async (name) => FILES[`./${language}/${name}.po`]?.()),
  );
  for (const file of files) i18n.load(language, file?.messages ?? {});
}

/** For a screen, before it is drawn. */
export function loadCatalogues(catalogues: Catalogue[]): Promise<void> {
  for (const name of catalogues) needed.add(name);
  return load(currentLanguage(), catalogues);
}

/** All that the screens opened so far need, so that they can change language at one stroke. */
export async function loadLanguage(language: Language): Promise<void> {
  const { size } = needed;
  await load(language, needed);
  // Another screen opened meanwhile.
  if (needed.size > size) await loadLanguage(language);
}

export function activateLanguage(language: Language): void {
  i18n.activate(language, LOCALES[language]);
}
