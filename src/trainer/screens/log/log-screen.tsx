import { useInfiniteQuery } from '@tanstack/react-query';
import * as z from 'zod/mini';
import type { Change } from '../../../domain/menu/changes.ts';
import { retention } from '../../../domain/retention.ts';
import { fullName, ROLE_LABELS, toldApart } from '../../../domain/team/member.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import { changesIn, logEntrySchema, type LogEntry } from '../../api/log-entry.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ChangeList } from '../../ui/manager/change-list.tsx';
import { useTeam } from '../../sync/queries.ts';
import { restaurantNames } from '../../ui/manager/restaurant-names.ts';
import { describeEntry } from './describe-entry.ts';

const PAGE_SIZE = 50;

async function entriesBefore(id: number): Promise<LogEntry[]> {
  const query = supabase
    .from('activity_log')
    .select()
    .lt('id', id)
    .order('id', { ascending: false })
    .limit(PAGE_SIZE);
  return z.parse(z.array(logEntrySchema), await resultOf(query));
}

function sharingIn({ context }: LogEntry): Change[] {
  const [from, to] = context.changes?.served_at?.map(String) ?? [];
  return from && to ? [{ field: 'servedAt', from, to }] : [];
}

export function LogScreen() {
  const { workspace, restaurant } = useRestaurant();
  const team = useTeam();
  const log = useInfiniteQuery({
    queryKey: ['log'],
    queryFn: ({ pageParam }) => entriesBefore(pageParam),
    initialPageParam: Number.MAX_SAFE_INTEGER,
    getNextPageParam: (page) => page[PAGE_SIZE - 1]?.id,
  });
  const entries = log.data?.pages.flat() ?? [];
  const when = new Intl.DateTimeFormat('en-US', {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: restaurant.timeZone,
  });

  const people = toldApart(team.data?.map((one) => ({ ...one, name: fullName(one) })) ?? []);
  const nameOf = (key: 'id' | 'userId', value: unknown) =>
    people.find((one) => one[key] === value)?.name;

  return (
    <Screen title="Log" width="wide">
      <p className="small">Changes to menus and people, kept for {retention.logDays} days.</p>
      <ul className="plain-list rows">
        {entries.map((entry) => (
          <li key={entry.id}>
            <div className="row-text">
              <span>
                <strong>
                  {nameOf('userId', entry.userId) ??
                    (entry.userId
                      ? `${entry.role === 'employee' ? 'An' : 'A'} ${entry.role}`
                      : 'A deleted account')}
                </strong>{' '}
                {describeEntry(entry, nameOf('id', entry.context.member) ?? 'someone')}
              </span>
              {entry.context.changes && (
                <ChangeList changes={[...changesIn(entry), ...sharingIn(entry)]} />
              )}
              <span className="small">
                {[
                  when.format(toEpochMs(entry.createdAt)),
                  ROLE_LABELS[entry.role],
                  restaurantNames(workspace, entry.restaurantIds ?? [entry.restaurantId]),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </div>
          </li>
        ))}
      </ul>
      {log.isPending && <p role="status">Loading...</p>}
      {log.isError && <LoadFailure what="the log" query={log} />}
      {log.isSuccess && entries.length === 0 && <p>Nothing has changed yet.</p>}
      {log.hasNextPage && (
        <p>
          <button
            type="button"
            className="button secondary compact"
            onClick={() => void log.fetchNextPage()}
          >
            Show older
          </button>
        </p>
      )}
    </Screen>
  );
}
