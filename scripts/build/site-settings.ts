import type { AstroIntegration } from 'astro';
import { serverSettingsSchema } from '../../netlify/lib/settings.ts';
import { buildSettingsSchema, readSettings } from '../../src/lib/read-settings.ts';
import { contentSecurityPolicy } from './content-security-policy.ts';

/** Checks the settings before anything is built, and hands the pages the public ones. */
export function siteSettings(): AstroIntegration {
  return {
    name: 'site-settings',
    hooks: {
      'astro:config:setup': ({ command, updateConfig }) => {
        // Type checking needs no settings.
        if (command === 'sync') return;

        // Better a failed build than functions that fail on their first request. Netlify's previews
        // are excused, since they are often given no secrets.
        const isProduction = (process.env.CONTEXT ?? 'production') === 'production';
        const settings = readSettings(
          isProduction ? serverSettingsSchema : buildSettingsSchema,
          process.env,
        );
        const { SUPABASE_URL, SUPABASE_PUBLISHABLE_KEY, PUBLIC_API_BASE } = settings;
        updateConfig({
          site: settings.SITE_URL,
          integrations: [contentSecurityPolicy([SUPABASE_URL, PUBLIC_API_BASE])],
          vite: {
            define: {
              __API_BASE__: JSON.stringify(PUBLIC_API_BASE ?? ''),
              __SUPABASE_URL__: JSON.stringify(SUPABASE_URL),
              __SUPABASE_PUBLISHABLE_KEY__: JSON.stringify(SUPABASE_PUBLISHABLE_KEY),
            },
          },
        });
      },
    },
  };
}
