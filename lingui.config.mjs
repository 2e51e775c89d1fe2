import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';

const trainer = (path) => `<rootDir>/src/trainer/${path}`;

/** What only a manager reads has a catalogue of its own, which a server's phone never fetches. */
const MANAGER = [
  'manage-screens.tsx',
  'ui/manager',
  'words/manager',
  ...['allergens', 'import', 'items', 'log', 'menus', 'progress', 'settings', 'team'].map(
    (job) => `screens/${job}`,
  ),
].map(trainer);

export default defineConfig({
  sourceLocale: 'en',
  locales: ['en'],
  format: formatter({ origins: false }),
  catalogs: [
    { path: trainer('locales/{locale}/staff'), include: [trainer('')], exclude: MANAGER },
    { path: trainer('locales/{locale}/manager'), include: MANAGER },
  ],
});
