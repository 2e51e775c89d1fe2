import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { fileURLToPath } from 'node:url';

const trainer = (path) => `<rootDir>/src/trainer/${path}`;

export const MANAGER_SCREENS = [
  'allergens',
  'briefing',
  'chart',
  'components',
  'diets',
  'import',
  'items',
  'line-up',
  'log',
  'menus',
  'photos',
  'progress',
  'reminders',
  'settings',
  'team',
];

/** What only a manager reads has a catalogue of its own, which a server's phone never fetches. */
const MANAGER = [
  'manage-screens.tsx',
  'ui/manager',
  'words/manager',
  ...MANAGER_SCREENS.map((job) => `screens/${job}`),
].map(trainer);

/** A lesson's words, and the reference, are fetched with the lesson. They would double the first screen's. */
const LESSON = [
  'screens/lesson',
  'screens/tonight/quiz',
  ...['answer-forms', 'feedback', 'general-knowledge', 'step-heading'].map(
    (file) => `ui/${file}.tsx`,
  ),
  'words/reference',
  ...['prompts', 'replies', 'to-allergen', 'tonight-questions', 'topics'].map(
    (file) => `words/${file}.ts`,
  ),
].map(trainer);

/** Getting in, Account, and why a change was refused. A server's first screen has no room for these either. */
const ACCOUNT = [
  'screens/account',
  'screens/allergen-changes',
  'screens/entry',
  ...[
    'account-exits',
    'export-download',
    'first-steps-list',
    'install-steps',
    'language-choice',
    'name-fields',
    'own-data',
    'push-control',
    'reminder-form',
    'restaurant-fields',
    'sold-out-button',
    'typed-confirmation',
  ].map((file) => `ui/${file}.tsx`),
  ...['failures', 'refusals', 'roles', 'sign-in'].map((file) => `words/${file}.ts`),
].map(trainer);

/** The Menu screen's, which the page asks for only when a visit begins there. */
const FLOOR = ['screens/floor', 'words/to-allergen.ts'].map(trainer);

const runtime = fileURLToPath(new URL('src/trainer/locales/runtime.tsx', import.meta.url));

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en', 'es'],
  format: formatter({ origins: false, printPlaceholdersInComments: false }),
  runtimeConfigModule: { i18n: [runtime, 'i18n'], Trans: [runtime, 'Trans'] },
  catalogs: [
    {
      path: trainer('locales/{locale}/staff'),
      include: [trainer('')],
      exclude: [...MANAGER, ...LESSON, ...ACCOUNT, ...FLOOR],
    },
    { path: trainer('locales/{locale}/floor'), include: FLOOR },
    { path: trainer('locales/{locale}/account'), include: ACCOUNT },
    { path: trainer('locales/{locale}/lesson'), include: LESSON },
    { path: trainer('locales/{locale}/manager'), include: MANAGER },
  ],
});
