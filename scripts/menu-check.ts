import type { Remark, SkipReason, WarningReason } from '../src/menu-reader/remark.ts';
import { reportedComponent, reportedItem } from '../src/menu-reader/report.ts';
import { readGivenFile, whyRefused } from './menu-check/given-file.ts';
import { loadWords } from './menu-check/words.ts';

async function inWords(remarks: Remark<SkipReason | WarningReason>[]): Promise<Remark<string>[]> {
  if (remarks.length === 0) return [];
  const { explainRemark } = await loadWords();
  return remarks.map(({ line, text, reason }) => ({ line, text, reason: explainRemark(reason) }));
}

const names = process.argv.slice(2);

try {
  if (names.length === 0) throw new Error('Usage: npm run -s menu:check -- FILE [PHOTO...]');

  const { items, origins, components, skipped, warnings } = await readGivenFile(...names);
  for (const { line, text, reason } of await inWords(warnings))
    console.error(`Line ${line}, “${text}”: ${reason}`);
  const report = {
    items: items.map((item, index) => ({
      ...reportedItem(item),
      needsCheck: origins[index]?.needsCheck,
    })),
    components: components.length > 0 ? components.map(reportedComponent) : undefined,
    skipped: await inWords(skipped),
  };
  console.log(JSON.stringify(report, null, 2));
} catch (error) {
  console.error(await whyRefused(error));
  process.exitCode = 1;
}
