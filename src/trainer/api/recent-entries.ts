import * as z from 'zod/mini';
import { resultOf } from '../../lib/query-result.ts';
import { supabase } from '../../lib/supabase.ts';
import { logEntrySchema, type LogEntry } from './log-entry.ts';

const PAGE_SIZE = 1000;

/** The changes to items since a time, the oldest first. */
export async function fetchRecentEntries(sinceMs: number): Promise<LogEntry[]> {
  const since = new Date(sinceMs).toISOString();
  const entries: LogEntry[] = [];
  for (let isDone = false; !isDone;) {
    const after = entries.at(-1)?.id ?? 0;
    const query = supabase
      .from('activity_log')
      .select()
      .in('action', ['item.changed', 'item.deleted'])
      .gt('created_at', since)
      .gt('id', after)
      .order('id')
      .limit(PAGE_SIZE);
    const page = z.parse(z.array(logEntrySchema), await resultOf(query));
    entries.push(...page);
    isDone = page.length < PAGE_SIZE;
  }
  return entries;
}
