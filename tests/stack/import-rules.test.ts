import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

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
  ['src/domain/text.ts', 'export const now = Date.now();', 'no-restricted-properties'],
])('lint stops %s from %s', async (filePath, code, ruleId) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map((message) => message.ruleId)).toContain(ruleId);
});
