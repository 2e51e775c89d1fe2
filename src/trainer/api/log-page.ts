import * as z from 'zod/mini';
import { resultOf } from '../../lib/query-result.ts';
import { supabase } from '../../lib/supabase.ts';
import { logEntrySchema, type LogEntry } from './log-entry.ts';

export const LOG_PAGE_SIZE = 50;

/** The newest first. */
export async function fetchLogPage(beforeId: number): Promise<LogEntry[]> {
  const query = supabase
    .from('activity_log')
    .select()
    .lt('id', beforeId)
    .order('id', { ascending: false })
    .limit(LOG_PAGE_SIZE);
  return z.parse(z.array(logEntrySchema), await resultOf(query));
}
