import { isRecord } from '../domain/is-record.ts';
import { asLanguage, preferredLanguage, type Language } from '../domain/language.ts';
import { deviceStore } from './browser-storage.ts';
import { rememberedUserId } from './session-hint.ts';
import { storageKeys } from './storage-keys.ts';

const fieldOf = (value: unknown, name: string) => (isRecord(value) ? value[name] : undefined);

/** For a browser whose storage is blocked. */
let unkept: unknown;

/**
 * The language of whoever holds this device, as far as it knows without the server. What it kept for
 * one account counts for no other, and a visitor's choice counts only for an account that has none.
 */
export function deviceLanguage(): Language {
  const kept = unkept ?? deviceStore.read(storageKeys.language);
  const keptFor = (user: unknown) =>
    fieldOf(kept, 'user') === user ? asLanguage(fieldOf(kept, 'language')) : undefined;
  const account = ['user', 'user_metadata', 'language'].reduce(
    fieldOf,
    deviceStore.read(storageKeys.session),
  );
  return (
    keptFor(rememberedUserId()) ??
    asLanguage(account) ??
    keptFor(undefined) ??
    preferredLanguage(navigator.languages)
  );
}

export function keepLanguage(language: Language): void {
  const kept = { language, user: rememberedUserId() };
  unkept = deviceStore.write(storageKeys.language, kept) ? undefined : kept;
}
