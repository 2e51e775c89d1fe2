import type { AstroIntegration } from 'astro';

/**
 * Small modules that are loaded together, where a file for each would cost bytes and requests. A
 * group also takes what its modules import, unless an earlier group has it.
 */
const GROUPS = {
  device:
    /src\/(lib\/(browser-storage|storage-keys|session-hint|chunk-failure|admin-work)|domain\/is-record)\.ts$/,
  http: /src\/lib\/http\.ts$/,
  wording: /src\/domain\/wording\.ts$/,
  react: /node_modules\/(react|react-dom|scheduler)\//,
  forms:
    /src\/(ui\/(use-form|form-actions|error-summary|select-field|dialog|thanks-dialog|legal-link|error-boundary|choice-group|shared-words)\.tsx?|domain\/(form-fields|email-address|text)\.ts)$/,
};

export function sharedChunks(): AstroIntegration {
  const groups = Object.entries(GROUPS).map(([name, test]) => ({ name, test }));
  const rolldownOptions = { output: { codeSplitting: { groups } } };
  return {
    name: 'shared-chunks',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { environments: { client: { build: { rolldownOptions } } } } });
      },
    },
  };
}
