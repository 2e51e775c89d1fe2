import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildSettingsSchema } from './read-settings.ts';

const accepts = (path) => buildSettingsSchema.shape.ADMIN_PATH.safeParse(path).success;

test('the admin area cannot take the path of a page, a public folder or the functions', () => {
  const taken = ['src/pages', 'src/content/legal', 'public']
    .flatMap((folder) => readdirSync(folder))
    .filter((name) => name !== 'components')
    .map((name) => name.replace(/\.(astro|mdx|ts)$/, ''));
  expect([...taken, 'api', 'back-of-house'].filter(accepts)).toEqual(['back-of-house']);
});
