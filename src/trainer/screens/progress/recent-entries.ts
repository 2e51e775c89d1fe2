import * as z from 'zod/mini';
import { DAY_MS } from '../../../domain/days.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { logEntrySchema, type LogEntry } from '../../api/log-entry.ts';
import { RECENT_DAYS } from './recent-changes.ts';

const PAGE_SIZE = 1000;

/** The week's changes to items, the oldest first. */
export async function fetchRecentEntries(now: number): Promise<LogEntry[]> {
  const since = new Date(now - RECENT_DAYS * DAY_MS).toISOString();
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
