import { signal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { asLanguage, LANGUAGES, type Language } from '../../domain/language.ts';
import { loadChunk } from '../../lib/chunk-failure.ts';
import { deviceLanguage, keepLanguage } from '../../lib/device-language.ts';
import { rememberedUserId } from '../../lib/session-hint.ts';
import { saveLanguage } from '../api/language.ts';
import { activateLanguage, loadLanguage } from '../locales/catalogues.ts';
import { membership, refresh, type Membership } from './membership.ts';

const shown = signal<Language>('en');

/** The language on screen. A memo that holds words lists it among its dependencies. */
export function useLanguage(): Language {
  useSignals();
  return shown.value;
}

let wanted: Language | undefined;

async function show(language: Language): Promise<void> {
  wanted = language;
  await loadChunk(loadLanguage(language));
  if (wanted !== language) return;
  activateLanguage(language);
  document.documentElement.lang = language;
  shown.value = language;
}

/**
 * Says whether any words came. Offline, a phone has only the language of whoever used it last, which
 * is better than none.
 */
export async function openInLanguage(): Promise<boolean> {
  for (const language of new Set([deviceLanguage(), ...LANGUAGES])) {
    try {
      await show(language);
      return true;
    } catch {
      continue;
    }
  }
  return false;
}

let isChoosing = false;

async function follow(current: Membership): Promise<void> {
  if (isChoosing || current.is === 'loading') return;
  const saved = current.is === 'member' ? current.workspace.member.language : undefined;
  const language = asLanguage(saved) ?? deviceLanguage();
  if (current.is === 'member') keepLanguage(language);
  if (language !== shown.value || language !== wanted) await show(language);
  // Their mail and reminders need it too. Of two phones, the first to say stands.
  if (saved === null && navigator.onLine) await saveLanguage(language, { unlessSet: true });
}

/** Keeps to the language in the person's account. What fails is tried again at the next refresh. */
export const watchLanguage = () =>
  membership.subscribe((current) => void follow(current).catch(() => undefined));

export type LanguageOutcome = 'changed' | 'offline' | 'not-loaded' | 'not-saved';

/** Nothing changes unless the words have come and the account has the choice. */
export async function chooseLanguage(language: Language): Promise<LanguageOutcome> {
  if (!navigator.onLine) return 'offline';
  const hasAccount = Boolean(rememberedUserId()) || membership.value.is === 'member';
  let failure: LanguageOutcome = 'not-loaded';
  isChoosing = true;
  try {
    await loadChunk(loadLanguage(language));
    failure = 'not-saved';
    if (hasAccount) await saveLanguage(language);
    keepLanguage(language);
    await show(language);
    // An answer that was already on its way still has the old language.
    if (hasAccount) await refresh();
    return 'changed';
  } catch {
    return failure;
  } finally {
    isChoosing = false;
  }
}
