import { execFile } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { readFilePosts } from '../../netlify/lib/file-posts.ts';
import { useBackend } from '../support/backend.ts';

useBackend();

const post = (word, status, publishDate) =>
  `---\ntitle: ${word} title\nauthor: ${word} author\ndescription: ${word} description\n` +
  `tags: [${word}]\npublishDate: ${publishDate}\nstatus: ${status}\n---\n\n${word} body\n`;

/** The posts go in a copy of the project, which other tests are building meanwhile. */
function copyOfProject() {
  const root = fs.mkdtempSync(path.join(tmpdir(), 'menufluent-copy-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const files = ['astro.config.mjs', 'lingui.config.mjs', 'package.json', 'tsconfig.json'];
  for (const part of ['src', 'public', 'scripts', 'netlify', ...files])
    fs.cpSync(part, path.join(root, part), { recursive: true });
  // One by one, to leave out the caches that a build keeps among the packages.
  fs.mkdirSync(path.join(root, 'node_modules'));
  for (const name of fs.readdirSync('node_modules').filter((name) => !name.startsWith('.')))
    fs.symlinkSync(path.resolve('node_modules', name), path.join(root, 'node_modules', name));
  return root;
}

test('no built file holds a word of a draft or a post that is not due, yet an admin is told of both', async () => {
  const root = copyOfProject();
  const blog = path.join(root, 'src/content/blog');
  const posts = {
    quokka: post('quokka', 'draft', '2026-01-05'),
    numbat: post('numbat', 'published', '2999-01-01'),
    wombat: post('wombat', 'published', '2026-01-05'),
  };
  for (const [slug, text] of Object.entries(posts))
    fs.writeFileSync(path.join(blog, `${slug}.mdx`), text);

  await promisify(execFile)(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build'], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'production' },
  });

  const built = fs
    .readdirSync(path.join(root, 'dist'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
  const holding = (word) =>
    built
      .filter((file) => `${file} ${fs.readFileSync(file, 'utf8')}`.includes(word))
      .map((file) => path.relative(root, file));
  expect([...holding('quokka'), ...holding('numbat')]).toEqual([]);
  expect(holding('wombat')).toContain('dist/blog/wombat.html');
  expect((await readFilePosts(blog)).map(({ title }) => title)).toEqual(
    expect.arrayContaining(['quokka title', 'numbat title']),
  );
});
