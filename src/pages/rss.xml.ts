import rss from '@astrojs/rss';
import type { APIContext } from 'astro';
import { publicPosts } from '../features/blog/public-posts.ts';
import { site } from '../site.ts';

export async function GET(context: APIContext): Promise<Response> {
  return rss({
    title: `${site.name} blog`,
    description: 'Routines for teaching a restaurant’s menu.',
    site: context.site ?? '',
    trailingSlash: false,
    items: (await publicPosts()).map(({ post, path, teaser }) => ({
      title: post.title,
      link: path,
      // Feed readers take a description as HTML.
      description: teaser.replaceAll('&', '&amp;').replaceAll('<', '&lt;'),
      pubDate: new Date(post.publishDate),
      categories: post.tags,
    })),
  });
}
