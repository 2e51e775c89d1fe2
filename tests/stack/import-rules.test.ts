import { ESLint } from 'eslint';
import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';

// None of these rules reads types, and loading them would take most of the time.
const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });

test.each([
  ['src/domain/text.ts', "import '../lib/http.ts';", 'import-x/no-restricted-paths'],
  ['src/lib/http.ts', "import '../ui/field.tsx';", 'import-x/no-restricted-paths'],
  ['src/lib/http.ts', "import '../../netlify/lib/settings.ts';", 'import-x/no-restricted-paths'],
  [
    'src/features/report/find-report.ts',
    "import '../assessment/draft.ts';",
    'import-x/no-restricted-paths',
  ],
  [
    'src/features/home/hero.astro',
    "---\nimport '../report/find-report.ts';\n---",
    'import-x/no-restricted-paths',
  ],
  ['netlify/lib/log.ts', "import '../../src/ui/field.tsx';", 'import-x/no-restricted-paths'],
  ...[
    ['api/menus.ts', '../sync/queries.ts'],
    ['sync/queries.ts', '../ui/screen.tsx'],
    ['ui/screen.tsx', '../screens/floor/menu-screen.tsx'],
    ['screens/floor/menu-screen.tsx', '../learn/today-screen.tsx'],
    ['screens/floor/menu-screen.tsx', '../../words/manager/changes.ts'],
    ['../menu-reader/reading.ts', '../trainer/api/menus.ts'],
    ['../features/report/find-report.ts', '../../trainer/words/labels.ts'],
  ].map(([file, to]) => [`src/trainer/${file}`, `import '${to}';`, 'import-x/no-restricted-paths']),
  ['src/trainer/sync/queries.ts', "import '../api/client.ts';", 'no-restricted-imports'],
  ['src/trainer/ui/screen.tsx', "import '../../lib/supabase.ts';", 'no-restricted-imports'],
  [
    'src/trainer/ui/screen.tsx',
    "export const said = 'Try again.';",
    'lingui/no-unlocalized-strings',
  ],
  ['src/domain/text.ts', 'export const now = Date.now();', 'no-restricted-properties'],
])('lint stops %s from %s', async (filePath, code, ruleId) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map((message) => message.ruleId)).toContain(ruleId);
});

// Lint finds circles too, but passes over an import of a type.
test('no file imports itself by way of others, even for a type', () => {
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => /^\..*\.tsx?$/.test(fileName))
      .map(({ fileName }) => path.join(path.dirname(file), fileName));
  const [seen, circles] = [new Set(), []];
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of importsOf(file)) visit(next, [...trail, file]);
  }
  for (const file of globSync('{src,netlify,scripts}/**/*.{ts,tsx}')) visit(file, []);

  expect(seen).toContain('src/trainer/trainer-app.tsx');
  expect(circles).toEqual([]);
});
