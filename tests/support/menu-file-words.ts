import { MenuFileError } from '../../src/menu-reader/refusal.ts';
import '../../src/trainer/locales/english.ts';
import { explainFileRefusal } from '../../src/trainer/words/manager/file-refusals.ts';
import { explainRemark } from '../../src/trainer/words/manager/file-remarks.ts';

export const inWords = (remarks) =>
  remarks.map((remark) => ({ ...remark, reason: explainRemark(remark.reason) }));

/** What a manager is told of a file that is refused. Any other outcome fails the test. */
export async function refusalOf(read: () => unknown): Promise<string> {
  try {
    await read();
  } catch (error) {
    if (error instanceof MenuFileError) return explainFileRefusal(error.refusal);
    throw error;
  }
  throw new Error('The file was read.');
}
