import { expect, test } from 'vitest';
import { renderMarkdown } from './render-markdown.ts';

test.each([
  '<script>alert(1)</script>',
  '<img src="/a.png" onerror="alert(1)">',
  '[go](javascript:alert(1))',
  '<img src="javascript:alert(1)">',
  '<a href="jAvAsCrIpT:alert(1)">go</a>',
  '<iframe srcdoc="<script>alert(1)</script>"></iframe>',
  '<svg onload="alert(1)"><style>a{alert:1}</style></svg>',
  '<form action="/alert"><button formaction="javascript:alert(1)">go</button></form>',
])('%s is made harmless', (source) => {
  expect(renderMarkdown(source).html).not.toContain('alert');
});

test('Markdown and indented HTML both render', () => {
  expect(renderMarkdown('# One\n\n**two**').html).toBe(
    '<h2 id="user-content-one">One</h2>\n<p><strong>two</strong></p>',
  );
  expect(renderMarkdown('<div>\n\n    <p>Fish &amp; chips</p>\n</div>')).toEqual({
    html: expect.stringContaining('<p>Fish &#x26; chips</p>'),
    text: 'Fish & chips',
  });
});

test('a picture from another site becomes a link', () => {
  expect(renderMarkdown('![Cod](//example.com/a.png) ![Hake](/b.png)').html).toBe(
    '<p><a href="//example.com/a.png">Cod</a> <img src="/b.png" alt="Hake"></p>',
  );
});

test('a footnote’s links reach their targets', () => {
  const { html } = renderMarkdown('Brill[^1]\n\n[^1]: A flatfish.');
  const targets = [...html.matchAll(/href="#(.*?)"/g)].map(([, id]) => id);
  expect(targets).toHaveLength(2);
  for (const id of targets) expect(html).toContain(` id="${id}"`);
});

test('a task list’s boxes have names', () => {
  const { html } = renderMarkdown('- [x] Taste\n- [ ] Brief');
  expect([...html.matchAll(/aria-label="(.*?)"/g)].map(([, name]) => name)).toEqual([
    'Done',
    'Not done',
  ]);
});
