import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useInfiniteQuery } from '@tanstack/react-query';
import { retention } from '../../../domain/retention.ts';
import { fullName, toldApart, type Role } from '../../../domain/team/member.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { changesIn, type LogEntry } from '../../api/log-entry.ts';
import { fetchLogPage, LOG_PAGE_SIZE } from '../../api/log-page.ts';
import { useTeam } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ChangeList } from '../../ui/manager/change-list.tsx';
import { restaurantNames } from '../../ui/manager/restaurant-names.ts';
import { Screen } from '../../ui/screen.tsx';
import { roleLabel } from '../../words/roles.ts';
import { locale } from '../../words/format.ts';
import { describeEntry } from './describe-entry.tsx';

/** For someone whose name this manager cannot see. */
const someoneWhoIs = (role: Role) =>
  ({ employee: t`An employee`, manager: t`A manager`, director: t`A director` })[role];

export function LogScreen() {
  const { workspace, restaurant } = useRestaurant();
  const team = useTeam();
  const log = useInfiniteQuery({
    queryKey: ['log'],
    queryFn: ({ pageParam }) => fetchLogPage(pageParam),
    initialPageParam: Number.MAX_SAFE_INTEGER,
    getNextPageParam: (page) => page[LOG_PAGE_SIZE - 1]?.id,
  });
  const entries = log.data?.pages.flat() ?? [];
  const when = new Intl.DateTimeFormat(locale(), {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: restaurant.timeZone,
  });

  const people = toldApart(team.data?.map((one) => ({ ...one, name: fullName(one) })) ?? []);
  const nameOf = (key: 'id' | 'userId', value: unknown) =>
    people.find((one) => one[key] === value)?.name;
  const authorOf = ({ userId, role }: LogEntry) =>
    nameOf('userId', userId) ?? (userId ? someoneWhoIs(role) : t`A deleted account`);
  const { logDays } = retention;

  return (
    <Screen title={t`Log`} width="wide">
      <p className="small">
        <Trans>Changes to menus and people, kept for {logDays} days.</Trans>
      </p>
      <ul className="plain-list rows">
        {entries.map((entry) => (
          <li key={entry.id}>
            <div className="row-text">
              <span>
                {describeEntry(
                  entry,
                  <strong>{authorOf(entry)}</strong>,
                  nameOf('id', entry.context.member) ?? t`someone`,
                )}
              </span>
              {entry.context.changes && (
                <ChangeList changes={changesIn(entry, workspace.components)} />
              )}
              <span className="small">
                {[
                  when.format(toEpochMs(entry.createdAt)),
                  roleLabel(entry.role),
                  restaurantNames(workspace, entry.restaurantIds ?? [entry.restaurantId]),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </div>
          </li>
        ))}
      </ul>
      {log.isPending && (
        <p role="status">
          <Trans>Loading...</Trans>
        </p>
      )}
      {log.isError && <LoadFailure failure={t`We couldn’t load the log.`} query={log} />}
      {log.isSuccess && entries.length === 0 && (
        <p>
          <Trans>Nothing has changed yet.</Trans>
        </p>
      )}
      {log.hasNextPage && (
        <p>
          <button
            type="button"
            className="button secondary compact"
            onClick={() => void log.fetchNextPage()}
          >
            <Trans>Show older</Trans>
          </button>
        </p>
      )}
    </Screen>
  );
}
