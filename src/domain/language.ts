export const LANGUAGES = ['en', 'es'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Undefined for anything else, such as a later release's language. */
export const asLanguage = (value: unknown) => LANGUAGES.find((language) => language === value);

/** The first that the trainer speaks among a phone's languages, such as fr-CA and es-419. */
export const preferredLanguage = (tags: readonly string[]): Language =>
  tags.map((tag) => asLanguage(tag.toLowerCase().split('-')[0])).find(Boolean) ?? 'en';

/** For `Intl`. Plain `es` is Spain's, which writes 1000,50 and tells the time in 24 hours. */
export const LOCALES: Record<Language, string> = { en: 'en', es: 'es-US' };

/** Each as its own speakers look for it. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', es: 'Español' };
