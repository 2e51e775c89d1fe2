import type { Language } from '../../domain/language.ts';
import { rpc } from './client.ts';

/** `unlessSet` is for what a phone suggests, which must not undo what the person chose on another. */
export async function saveLanguage(language: Language, { unlessSet = false } = {}): Promise<void> {
  await rpc('set_language', { language, unless_set: unlessSet });
}
