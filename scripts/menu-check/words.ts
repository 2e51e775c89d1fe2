import path from 'node:path';
import memoize from 'memoize';
import type * as RefusalWords from '../../src/trainer/words/manager/file-refusals.ts';
import type * as RemarkWords from '../../src/trainer/words/manager/file-remarks.ts';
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
  await runnerImport(trainer('locales/english.ts'), config);
  const load = async <T>(file: string) => (await runnerImport<T>(trainer(file), config)).module;
  return {
    ...(await load<typeof RefusalWords>('words/manager/file-refusals.ts')),
    ...(await load<typeof RemarkWords>('words/manager/file-remarks.ts')),
    ...(await load<typeof StageWords>('words/stages.ts')),
  };
});
