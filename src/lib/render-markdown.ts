import type { Root } from 'hast';
import { toText } from 'hast-util-to-text';
import rehypeRaw from 'rehype-raw';
import rehypeSanitize, { defaultSchema } from 'rehype-sanitize';
import rehypeSlug from 'rehype-slug';
import rehypeStringify from 'rehype-stringify';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';

const schema = {
  ...defaultSchema,
  tagNames: [...(defaultSchema.tagNames ?? []), 'figure', 'figcaption', 'caption'],
  strip: ['script', 'style', 'template', 'title'],
};

const ON_THIS_SITE = /^\/(?![/\\])/;

function fitToPage() {
  return (tree: Root) =>
    visit(tree, 'element', (node) => {
      const { src, alt, href } = node.properties;
      // The title is the page's one h1.
      if (node.tagName === 'h1') node.tagName = 'h2';
      // These scroll sideways when they are wide, which a keyboard must be able to do too.
      if (node.tagName === 'pre' || node.tagName === 'table') node.properties.tabIndex = 0;
      // The sanitiser lets only a task list's boxes through.
      if (node.tagName === 'input')
        node.properties.ariaLabel = node.properties.checked ? 'Done' : 'Not done';
      // The sanitiser prefixes ids, so links within the post must follow.
      if (typeof href === 'string' && /^#./.test(href))
        node.properties.href = `#${schema.clobberPrefix}${href.slice(1)}`;
      // Pages make no third-party request, so a picture from elsewhere becomes a link to it.
      if (node.tagName === 'img' && !ON_THIS_SITE.test(String(src))) {
        node.tagName = 'a';
        node.properties = { href: src };
        node.children = [{ type: 'text', value: String(alt || 'Picture') }];
      }
    });
}

const processor = unified()
  .use(remarkParse)
  // Otherwise neatly indented HTML would turn into a code block.
  .data('micromarkExtensions', [{ disable: { null: ['codeIndented'] } }])
  .use(remarkGfm)
  .use(remarkRehype, { allowDangerousHtml: true, clobberPrefix: '' })
  .use(rehypeRaw)
  .use(rehypeSlug)
  .use(rehypeSanitize, schema)
  .use(fitToPage)
  .use(rehypeStringify);

/** Markdown or HTML, as a tree that is safe to show. It is never run as MDX. */
export const parseMarkdown = (source: string): Root => processor.runSync(processor.parse(source));

export const htmlOf = (tree: Root): string => processor.stringify(tree);
export const textOf = (tree: Root): string => toText(tree);

export function renderMarkdown(source: string): { html: string; text: string } {
  const tree = parseMarkdown(source);
  return { html: htmlOf(tree), text: textOf(tree) };
}
