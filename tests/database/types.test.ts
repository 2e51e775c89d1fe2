import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generateDatabaseTypes, TYPES_FILE } from '../../scripts/local/generate-types.ts';

test('the generated types match the migrations (if not, run `npm run db:types`)', async () => {
  expect(readFileSync(TYPES_FILE, 'utf8')).toBe(await generateDatabaseTypes());
});
