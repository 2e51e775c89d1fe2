import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const features = readdirSync(new URL('src/features', import.meta.url));

/** Files in `target` may import from `src` only what is listed, and site.ts. */
const mayImport = (target, ...allowed) => ({
  target,
  from: 'src',
  except: ['site.ts', ...allowed],
  message: `${target} may import only ${['site.ts', ...allowed].join(', ')}.`,
});

// Imports run one way: pages → layouts, features → ui, lib → domain.
const zones = [
  mayImport('src/domain', 'domain'),
  mayImport('src/lib', 'lib', 'domain'),
  mayImport('src/ui', 'ui', 'lib', 'domain', 'assets'),
  mayImport('src/layouts', 'layouts', 'ui', 'lib', 'domain', 'styles', 'assets'),
  ...features.map((name) =>
    mayImport(`src/features/${name}`, `features/${name}`, 'ui', 'lib', 'domain', 'assets'),
  ),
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
  { files: ['src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    // The rules of the domain are pure: no React, DOM, network, clock or randomness.
    files: ['src/domain/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: ['react*', 'node:*', 'astro*', '@supabase/*', '@preact/*'] },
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
