import '../../src/trainer/locales/english.ts';
import {
  activateLanguage,
  loadCatalogues,
  loadLanguage,
} from '../../src/trainer/locales/catalogues.ts';

await loadCatalogues(['floor', 'account', 'lesson', 'manager']);
await loadLanguage('es');

/** Runs something with the trainer's words in a language, then goes back to English. */
export function speaking(language, run) {
  activateLanguage(language);
  try {
    return run();
  } finally {
    activateLanguage('en');
  }
}
