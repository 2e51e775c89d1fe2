import mdx from '@astrojs/mdx';
import react from '@astrojs/react';
import { lingui } from '@lingui/vite-plugin';
import { defineConfig } from 'astro/config';
import { indexedSitemap } from './scripts/build/indexed-sitemap.ts';
import { menuReader } from './scripts/build/menu-reader.ts';
import { offlineTrainer } from './scripts/build/offline-trainer.ts';
import { preloadIslands } from './scripts/build/preload-islands.ts';
import { sharedChunks } from './scripts/build/shared-chunks.ts';
import { siteSettings } from './scripts/build/site-settings.ts';
import { staticNetlifyAdapter } from './scripts/build/static-adapter.ts';

export default defineConfig({
  adapter: staticNetlifyAdapter(),
  integrations: [
    siteSettings(),
    indexedSitemap(),
    react(),
    mdx(),
    sharedChunks(),
    menuReader(),
    preloadIslands(),
    offlineTrainer(),
  ],
  vite: { plugins: [lingui({ macroTransform: true, failOnCompileError: true })] },
  session: false,
  trailingSlash: 'never',
  build: { format: 'file', inlineStylesheets: 'always' },
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
});
