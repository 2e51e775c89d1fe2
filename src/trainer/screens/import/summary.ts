import { plural, t } from '@lingui/core/macro';

interface Counts {
  added: number;
  changed: number;
  removed: number;
  /** Items that lose a free or a removable. */
  withdrawn: number;
}

/** What an import does, said before it is saved and again after. */
export function importSummary({ added, changed, removed, withdrawn }: Counts): string {
  const totals = t`${plural(added, { one: '# new item', other: '# new items' })}, ${changed} changed, ${removed} removed.`;
  if (withdrawn === 0) return totals;
  const withdrawals = plural(withdrawn, {
    one: 'Free or removable is withdrawn in # item.',
    other: 'Free or removable is withdrawn in # items.',
  });
  return `${totals} ${withdrawals}`;
}

export function sharedRemovalWarning(removed: number, restaurants: string): string {
  return plural(removed, {
    one: `# item will be removed at ${restaurants}. This cannot be undone.`,
    other: `# items will be removed at ${restaurants}. This cannot be undone.`,
  });
}
