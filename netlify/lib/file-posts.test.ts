import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readFilePosts } from './file-posts.ts';

const POST =
  '---\ntitle: "Wine: red --- or white"\nauthor: A\npublishDate: 2027-03-14\nstatus: draft\n---\n\nOne\n\n---\n\nTwo\n';

function read(text) {
  const folder = mkdtempSync(path.join(tmpdir(), 'menufluent-posts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, 'wine.mdx'), text);
  writeFileSync(path.join(folder, '._wine.mdx'), 'Left by macOS');
  return readFilePosts(folder);
}

test.each([
  ['plainly', POST],
  ['on Windows', `\ufeff${POST.replaceAll('\n', '\r\n')}`],
  ['with a quoted date', POST.replace('2027-03-14', "'2027-03-14'")],
])('a post saved %s is listed', async (_, text) => {
  expect(await read(text)).toMatchObject([
    {
      slug: 'wine',
      title: 'Wine: red --- or white',
      status: 'draft',
      publishDate: Date.parse('2027-03-14T16:00:00Z'),
    },
  ]);
});

test('a post that cannot be read is named, not left out', async () => {
  await expect(read('No front matter')).rejects.toThrow('wine.mdx');
});
