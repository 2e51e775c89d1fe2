import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { adminsZod } from './admins-zod.ts';
import { trainerChunkOf } from './trainer-chunks.ts';

/**
 * Small modules that are loaded together, where a file for each would cost bytes and requests. A
 * group also takes what its modules import, unless an earlier group has it.
 */
const GROUPS = {
  // What every page loads. The report is asked for with this alone.
  device:
    /preload-helper|src\/(lib\/(browser-storage|storage-keys|session-hint|chunk-failure|admin-work|locale-data|http|visit|visit-counter)|domain\/(is-record|wording))\.ts$/,
  // What every island loads, with the parts of a form.
  react:
    /node_modules\/(react|react-dom|scheduler|zod|@astrojs\/react(-renderer)?)\/(?!.*\?admin$)|src\/(ui\/(error-boundary|use-form|form-actions|error-summary|select-field|thanks-dialog|legal-link|choice-group)|lib\/mail-notes)\.tsx?$/,
  'sign-up': /src\/features\/early-adopter\/sign-up-page\.tsx$/,
  // Apart from `scoring`, since the trainer loads it too.
  site: /src\/(site|ui\/logo|domain\/(days|timestamp)|lib\/query-result)\.tsx?$/,
  scoring:
    /src\/(lib\/(saved-report|fetch-report|device-time-zone)|domain\/(assessment\/(results|answers|advice)|funnel\/steps))\.ts$/,
  language: /src\/(lib\/device-language|domain\/language)\.ts$/,
  // Apart from `supabase`, since a static page asks it without the client.
  'admin-path': /src\/lib\/admin-path\.ts$/,
  supabase: /src\/lib\/session\.ts$/,
};

const here = (file: string) => fileURLToPath(new URL(file, import.meta.url));

const leanClient = {
  name: 'lean-client',
  apply: 'build' as const,
  enforce: 'pre' as const,
  applyToEnvironment: ({ name }: { name: string }) => name === 'client',
  // Astro's own setting keeps an entry from holding what its lazy screens share with it.
  options: (options: object) => ({
    ...options,
    preserveEntrySignatures: 'allow-extension' as const,
  }),
  resolveId: {
    filter: {
      id: /^(@supabase\/(realtime|storage|functions)-js|\.\/lib\/(webauthn|web3\/ethereum)|\0vite\/preload-helper\.js)$/,
    },
    handler(id: string, importer = '') {
      if (id.includes('preload-helper')) return here('preload-helper.ts');
      return /\/@supabase\/(supabase|auth)-js\//.test(importer) ? here('unused-clients.ts') : null;
    },
  },
};

export function sharedChunks(): AstroIntegration {
  const groups = [
    ...Object.entries(GROUPS).map(([name, test]) => ({ name, test })),
    { name: trainerChunkOf, includeDependenciesRecursively: false },
  ];
  const rolldownOptions = { output: { codeSplitting: { groups } } };
  return {
    name: 'shared-chunks',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        // jschardet is 1,150 kB and fetched on demand. The tests hold what each page loads.
        const build = { chunkSizeWarningLimit: 1300 };
        const environments = { client: { build: { rolldownOptions } } };
        updateConfig({ vite: { plugins: [leanClient, adminsZod], build, environments } });
      },
    },
  };
}
