/** No batch starts after this, which leaves a slow one time to end within a function's 30 seconds. */
const BUDGET_MS = 15_000;

export const batchDeadline = () => Date.now() + BUDGET_MS;

/** Runs `batch` for as long as it answers that there is more. The next sweep does what is left. */
export async function inBatches(
  batch: () => Promise<boolean>,
  deadline = batchDeadline(),
): Promise<void> {
  let hasMore = true;
  while (hasMore && Date.now() < deadline) hasMore = await batch();
}
