import { readFileSync } from 'node:fs';
import sitemap from '@astrojs/sitemap';
import type { AstroIntegration } from 'astro';

/** A sitemap of the pages that are not noindex, so that there is no second list to keep. */
export function indexedSitemap(): AstroIntegration {
  return {
    name: 'indexed-sitemap',
    hooks: {
      'astro:config:setup': ({ config, updateConfig }) => {
        const isIndexed = (page: string) => {
          const file = new URL(`${new URL(page).pathname.slice(1) || 'index'}.html`, config.outDir);
          return !readFileSync(file, 'utf8').includes('<meta name="robots" content="noindex"');
        };
        if (config.site) updateConfig({ integrations: [sitemap({ filter: isIndexed })] });
      },
    },
  };
}
