import { t } from '@lingui/core/macro';
import { useQuery } from '@tanstack/react-query';
import { fullName } from '../../../domain/team/member.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import type { Tonight } from '../../../domain/tonight/tonight.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { fetchReaders, type Reader } from '../../api/compose-briefing.ts';
import { refresh } from '../../sync/membership.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { SomeOf } from '../../ui/some-of.tsx';
import { formatNumber, locale } from '../../words/format.ts';

export function Readers({ tonight: { day, revision, isEmpty } }: { tonight: Tonight }) {
  const { workspace, restaurant } = useRestaurant();
  const readers = useQuery({
    queryKey: ['readers', restaurant.id, day],
    // Someone may have read a colleague's change that this phone has yet to hear of.
    queryFn: async () => (await Promise.all([fetchReaders(restaurant.id), refresh()]))[0],
    refetchInterval: 15_000,
  });
  const others = readers.data?.filter(({ id }) => id !== workspace.member.id);
  const {
    unread = [],
    earlier = [],
    read = [],
  } = Object.groupBy(others ?? [], ({ reading }) =>
    reading ? (reading.revision === revision ? 'read' : 'earlier') : 'unread',
  );
  const readCount = formatNumber(read.length);
  const staffCount = formatNumber(others?.length ?? 0);

  return (
    <section className="menu-section stack" aria-labelledby="readers">
      <h2 id="readers">{t`Who has read it`}</h2>
      {readers.isPending && <p role="status">{t`Loading...`}</p>}
      {readers.isError && (
        <LoadFailure failure={t`We couldn’t load who has read it.`} query={readers} />
      )}
      {others?.length === 0 && <p>{t`Nobody else works here yet.`}</p>}
      {others && others.length > 0 && isEmpty && <p>{t`There is nothing to read yet.`}</p>}
      {others && others.length > 0 && !isEmpty && (
        <>
          <p role="status">{t`Read by ${readCount} of ${staffCount}.`}</p>
          <Group title={t`Not read yet`} readers={unread} />
          <Group title={t`Read an earlier version`} readers={earlier} />
          <Group title={t`Has read it`} readers={read} />
        </>
      )}
    </section>
  );
}

function Group({ title, readers }: { title: string; readers: Reader[] }) {
  const { timeZone } = useRestaurant().restaurant;
  if (readers.length === 0) return null;
  const clock = new Intl.DateTimeFormat(locale(), { timeStyle: 'short', timeZone });

  function noteOn({ readAt, askedCount, rightCount }: NonNullable<Reader['reading']>) {
    const score = askedCount && rightCount !== null && t`${rightCount} of ${askedCount} right`;
    return [clock.format(toEpochMs(readAt)), score].filter(Boolean).join(' · ');
  }

  return (
    <div className="readers">
      <h3>
        {title} <span className="badge">{formatNumber(readers.length)}</span>
      </h3>
      <SomeOf all={readers} step={50}>
        {(shown) => (
          <ul className="plain-list rows" aria-label={title}>
            {shown.map((reader) => (
              <li key={reader.id}>
                <span className="row-text">{fullName(reader)}</span>
                {reader.reading && <span className="small">{noteOn(reader.reading)}</span>}
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
    </div>
  );
}
