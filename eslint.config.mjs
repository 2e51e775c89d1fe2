import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { importX } from 'eslint-plugin-import-x';
import lingui from 'eslint-plugin-lingui';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';
import { MANAGER_SCREENS } from './lingui.config.mjs';

const foldersIn = (folder) => readdirSync(new URL(folder, import.meta.url));

/** Files in `target` may import from `src` only what is listed, and site.ts. */
const mayImport = (target, ...allowed) => ({
  target,
  from: 'src',
  except: ['site.ts', ...allowed],
  message: `${target} may import only ${['site.ts', ...allowed].join(', ')}.`,
});

// In the trainer: screens → ui → sync → api → domain, and no screen imports another.
const trainerLayer = (layer, below, ...shared) =>
  mayImport(
    `src/trainer/${layer}`,
    ...[layer, ...below].map((name) => `trainer/${name}`),
    ...shared,
    'domain',
  );
const STAFF_SCREENS = foldersIn('src/trainer/screens').filter(
  (job) => !MANAGER_SCREENS.includes(job),
);
const trainerZones = [
  trainerLayer('api', [], 'lib'),
  trainerLayer('sync', ['api', 'locales'], 'lib'),
  trainerLayer('words', ['api', 'locales'], 'menu-reader'),
  trainerLayer('ui', ['words', 'sync', 'api', 'locales'], 'ui', 'lib'),
  ...foldersIn('src/trainer/screens').map((job) =>
    trainerLayer(`screens/${job}`, ['ui', 'words', 'sync', 'api'], 'menu-reader', 'ui', 'lib'),
  ),
  {
    // Its words are in the manager's catalogue, which a server's phone never fetches.
    target: STAFF_SCREENS.map((job) => `src/trainer/screens/${job}`),
    from: ['src/trainer/ui/manager', 'src/trainer/words/manager'],
    message: 'Only a manager’s screens may import this.',
  },
];

// Imports run one way: pages → layouts, features → ui, lib → domain.
const zones = [
  mayImport('src/domain', 'domain'),
  mayImport('src/lib', 'lib', 'domain'),
  mayImport('src/ui', 'ui', 'lib', 'domain', 'assets'),
  mayImport('src/layouts', 'layouts', 'ui', 'lib', 'domain', 'styles', 'assets'),
  ...foldersIn('src/features').map((name) =>
    mayImport(`src/features/${name}`, `features/${name}`, 'ui', 'lib', 'domain', 'assets'),
  ),
  ...trainerZones,
  mayImport('src/menu-reader', 'menu-reader', 'domain'),
  mayImport('src/content', 'content', 'ui', 'lib', 'domain', 'assets'),
  mayImport('netlify', 'lib', 'domain'),
  { target: 'src', from: ['netlify', 'scripts', 'tests'], message: 'src is what browsers get.' },
  { target: 'netlify', from: ['scripts', 'tests'], message: 'Functions run without the scripts.' },
];

export default defineConfig(
  globalIgnores(['dist', '.astro', '.netlify', '.data*', '.tools', 'src/lib/database-types.ts']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { 'import-x': importX },
    rules: { eqeqeq: 'error', 'import-x/no-restricted-paths': ['error', { zones }] },
  },
  {
    files: ['{src,netlify,scripts}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', '**/*.astro/**'],
    extends: [typescript.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.test.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression[callee.object.name='fc'][callee.property.name='assert']",
          message: 'Await it, or the test passes before the property has run.',
        },
      ],
    },
  },
  {
    files: ['{src,netlify,scripts}/**/*.{ts,tsx}'],
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  {
    // Only `api` can reach the server, so only it knows the name of a table, function or route.
    files: ['src/trainer/**'],
    ignores: ['src/trainer/api/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            '@supabase/*',
            '**/lib/supabase.ts',
            '**/lib/http.ts',
            '**/lib/query-result.ts',
            '**/lib/database-types.ts',
            '**/api/client.ts',
          ].map((pattern) => ({ group: [pattern], message: 'Call it through trainer/api.' })),
        },
      ],
      'no-restricted-globals': ['error', 'fetch'],
    },
  },
  {
    files: ['src/trainer/**'],
    ignores: ['src/trainer/locales/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'i18n', property: 'locale', message: 'That is Spain’s Spanish. Use locale().' },
      ],
    },
  },
  {
    // Whatever the trainer says is a whole sentence in the catalogue.
    files: ['src/trainer/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    extends: [lingui.configs['flat/recommended']],
    rules: {
      'lingui/no-unlocalized-strings': [
        'error',
        {
          // Words for people have a capital first, or end a sentence. Codes, paths and classes do not.
          ignore: [
            '^(?![A-Z][a-z])(?!.*[a-z][.!?:]$)',
            '^[A-Z][a-z]+(?:[A-Z-][A-Za-z]+)+$',
            '^Bearer',
          ],
          ignoreFunctions: ['Error', 'TypeError'],
        },
      ],
    },
  },
  { files: ['src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    // The rules of the domain are pure: no React, DOM, network, clock or randomness.
    files: ['src/domain/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: ['react*', 'node:*', 'astro*', '@supabase/*', '@preact/*', '@lingui/*'] },
      ],
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'location', 'navigator', 'localStorage', 'sessionStorage'],
        ...['fetch', 'crypto', 'performance', 'process', 'setTimeout'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now' },
        { object: 'Math', property: 'random' },
      ],
      'no-restricted-syntax': ['error', "NewExpression[callee.name='Date'][arguments.length=0]"],
    },
  },
);
