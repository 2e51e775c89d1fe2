import type { Fact } from './course.ts';
import { detailVersion } from './fact-identity.ts';
import type { Progress } from './progress.ts';
import type { TaughtItem } from './taught-item.ts';

/** The item with the prices that this person learned, where they have changed since. */
export function asLastPriced(
  { formerVersions }: Progress,
  { key, item, topic }: Fact,
): TaughtItem | undefined {
  if (topic !== 'price' && topic !== 'additions') return undefined;
  return item.formerPrices
    ?.map((prices) => ({ ...item, ...prices }))
    .findLast((former) => detailVersion(former, topic) === formerVersions.get(key));
}
