import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';

/**
 * Small modules that are loaded together, where a file for each would cost bytes and requests. A
 * group also takes what its modules import, unless an earlier group has it.
 */
const GROUPS = {
  device:
    /src\/(lib\/(browser-storage|storage-keys|session-hint|chunk-failure|admin-work)|domain\/is-record)\.ts$/,
  http: /src\/lib\/http\.ts$/,
  // Apart from `forms`, since a static page's search counts its results.
  wording: /src\/domain\/wording\.ts$/,
  react: /node_modules\/(react|react-dom|scheduler)\//,
  forms:
    /src\/(ui\/(use-form|form-actions|error-summary|select-field|dialog|thanks-dialog|legal-link|error-boundary|choice-group|shared-words)\.tsx?|domain\/(form-fields|email-address|text)\.ts)$/,
};

const withoutRealtime = {
  name: 'without-realtime',
  apply: 'build' as const,
  enforce: 'pre' as const,
  applyToEnvironment: ({ name }: { name: string }) => name === 'client',
  resolveId: {
    filter: { id: /^@supabase\/realtime-js$/ },
    handler: () => fileURLToPath(new URL('no-realtime.ts', import.meta.url)),
  },
};

export function sharedChunks(): AstroIntegration {
  const groups = Object.entries(GROUPS).map(([name, test]) => ({ name, test }));
  const rolldownOptions = { output: { codeSplitting: { groups } } };
  return {
    name: 'shared-chunks',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        const environments = { client: { build: { rolldownOptions } } };
        updateConfig({ vite: { plugins: [withoutRealtime], environments } });
      },
    },
  };
}
