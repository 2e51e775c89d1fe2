import path from 'node:path';
import memoize from 'memoize';
import type * as FileWords from '../../src/trainer/words/manager/menu-file.ts';
import type * as StageWords from '../../src/trainer/words/stages.ts';

const trainer = (file: string) => path.join(import.meta.dirname, '../../src/trainer', file);

/**
 * The trainer's own English. Its macros and catalogue need Vite, which is slow to load, so ask only
 * when there is something to say.
 */
export const loadWords = memoize(async () => {
  const [{ runnerImport }, { lingui }] = await Promise.all([
    import('vite'),
    import('@lingui/vite-plugin'),
  ]);
  const config = { plugins: [lingui({ macroTransform: true })], logLevel: 'error' as const };
  await runnerImport(trainer('locales/manager.ts'), config);
  const ofFiles = await runnerImport<typeof FileWords>(
    trainer('words/manager/menu-file.ts'),
    config,
  );
  const ofStages = await runnerImport<typeof StageWords>(trainer('words/stages.ts'), config);
  return { ...ofFiles.module, ...ofStages.module };
});
