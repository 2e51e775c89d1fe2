import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanLine } from '../../../domain/text.ts';
import { picturesIn } from '../../../lib/post-pictures.ts';
import { parseMarkdown, renderMarkdown } from '../../../lib/render-markdown.ts';
import { pictureTags, withAltText, withPicture } from './picture-tags.ts';

const NAME = `${'1'.repeat(36)}.jpg`;
const OTHER = `/blog/pictures/${'2'.repeat(36)}.png`;
const TAG = `<img src="/blog/pictures/${NAME}" alt="Cod">`;

const BODIES = [
  `## Fish\n\nSome *bold* [words](/about) and \`code\`.\n\n- One\n- Two\n\n![Hake](${OTHER} "Title")\n`,
  '| Fish | Price |\n| --- | --- |\n| Cod | 12 |\n| Hake | 14 |\n\n```\nlet a;\n\nlet b;\n```\n\n> Said',
  `<div>\n  <p>Fish &amp; <a href="/about">chips</a> 🐟</p>\n  <img alt='Hake' src="${OTHER}" width=80 />\n</div>`,
  'A note <!-- that\n\nnever ends',
];

const anyAlt = fc
  .array(fc.oneof(fc.constantFrom(...'[]()"\'<>&|`*_\\\n!', '$&', '&amp;', '🍷'), fc.string()))
  .map((parts) => cleanLine(`a${parts.join('')}`));
const altsIn = (body) => picturesIn(parseMarkdown(body)).map(({ alt }) => alt);
const wordsIn = (body) => renderMarkdown(body).text.replace(/\s/g, '');

test.each([
  ['^', `${TAG}\n\n^`],
  ['One^\n## Two', `One\n\n${TAG}\n\n^## Two`],
  ['One\n\n^\n\nTwo', `One\n\n${TAG}\n\n^Two`],
  ['<p>One ^two</p>', `<p>One ${TAG}^two</p>`],
  ['<a href="/a^bout">One</a>\n<p>Two</p>', `<a href="/about">One</a>\n\n${TAG}\n\n^<p>Two</p>`],
  ['|A|\n|-|^\n|B|\n\nEnd', `|A|\n|-|\n|B|\n\n${TAG}\n\n^End`],
])('with the cursor as in %j, a picture lands as in %j', (before, after) => {
  expect(withPicture(before.replace('^', ''), before.indexOf('^'), NAME, 'Cod')).toEqual({
    body: after.replace('^', ''),
    cursor: after.indexOf('^'),
  });
});

test('wherever the cursor is, the picture shows with its alt text, and no word changes', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...BODIES), fc.nat(), anyAlt, (body, place, alt) => {
      const added = withPicture(body, place % (body.length + 1), NAME, alt).body;
      expect(altsIn(added).sort()).toEqual([...altsIn(body), alt].sort());
      expect(wordsIn(added)).toBe(wordsIn(body));
    }),
  );
});

test('alt text can be changed again and again, in Markdown and in HTML, and nothing else changes', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(BODIES[0], BODIES[2]), fc.array(anyAlt), (original, alts) => {
      let body = original;
      for (const alt of [...alts, 'Hake']) {
        body = withAltText(body, pictureTags(body)[0], alt);
        expect(altsIn(body)).toEqual([alt]);
      }
      const [was, is] = [original, body].map((text) => picturesIn(parseMarkdown(text))[0].element);
      expect(is.properties).toEqual(was.properties);
      expect(wordsIn(body)).toBe(wordsIn(original));
    }),
    { numRuns: 40 },
  );
});
