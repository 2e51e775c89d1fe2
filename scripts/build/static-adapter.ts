import netlify from '@astrojs/netlify';
import type { AstroIntegration } from 'astro';

/**
 * Netlify's adapter, declared static. Left to itself it emits a catch-all function even when every
 * page is prebuilt, and that function would answer before our redirects and 404 pages.
 */
export function staticNetlifyAdapter(): AstroIntegration {
  const adapter = netlify({ imageCDN: false });
  const { 'astro:config:setup': setup, 'astro:config:done': done } = adapter.hooks;

  return {
    ...adapter,
    hooks: {
      ...adapter.hooks,
      // In dev it would start Netlify's emulator, whose job the local host already does.
      'astro:config:setup': (options) =>
        options.command === 'build' ? setup?.(options) : undefined,
      'astro:config:done': (options) =>
        done?.({
          ...options,
          buildOutput: 'static',
          setAdapter: (declared) =>
            options.setAdapter({
              ...declared,
              adapterFeatures: { ...declared.adapterFeatures, buildOutput: 'static' },
            }),
        }),
    },
  };
}
