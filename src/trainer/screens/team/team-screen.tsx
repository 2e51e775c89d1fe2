import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { fullName, initials } from '../../../domain/team/member.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import type { Teammate } from '../../../domain/team/workspace.ts';
import { DataTable, type Column } from '../../../ui/data-table.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useTeam } from '../../sync/queries.ts';
import { JobSelect } from '../../ui/manager/job-select.tsx';
import { restaurantNames } from '../../ui/manager/restaurant-names.ts';
import { ago } from '../../words/format.ts';
import { roleLabel } from '../../words/roles.ts';
import { jobLabel } from '../../words/stages.ts';
import { PersonActions } from './person-actions.tsx';

function statusOf({ status, isBarred }: Teammate): string {
  if (status === 'left') return t({ message: 'Left', comment: 'This person has left the team.' });
  return isBarred ? t`Deactivated by a director` : t`Deactivated`;
}

export function TeamScreen() {
  const { now } = useRestaurant();
  const team = useTeam();
  const people = (team.data ?? []).toSorted(
    (a, b) => Number(b.status === 'active') - Number(a.status === 'active'),
  );

  const columns: Column<Teammate>[] = [
    {
      label: t`Name`,
      cell: (person) => (
        <div className="person">
          <span className="avatar" aria-hidden="true">
            {initials(person)}
          </span>
          <div>
            <strong>{fullName(person)}</strong>{' '}
            {person.status !== 'active' && <span className="badge">{statusOf(person)}</span>}
            <p className="small">{person.email}</p>
          </div>
        </div>
      ),
    },
    { label: t`Role and job`, cell: (person) => <RoleAndJob person={person} /> },
    { label: t`Works at`, cell: (person) => <Workplaces person={person} /> },
    { label: t`Last seen`, cell: ({ lastSeenAt }) => ago(now - toEpochMs(lastSeenAt)) },
    { label: t`Actions`, cell: (person) => <PersonActions person={person} /> },
  ];

  const invite = (
    <Link className="button compact" href="/manage/team/invite">
      <Trans>Invite staff</Trans>
    </Link>
  );
  return (
    <Screen title={t`Team`} width="wide" actions={invite}>
      {team.isError && <LoadFailure failure={t`We couldn’t load the team.`} query={team} />}
      {team.isPending && (
        <p role="status">
          <Trans>Loading...</Trans>
        </p>
      )}
      {team.data && <DataTable caption={t`Team`} columns={columns} rows={people} />}
      <p className="small">
        <Trans>
          Everyone joins as an employee, who sees the menu and their own progress. A manager runs
          their own restaurants. A director runs them all, and changes roles. A job decides only
          what a person learns first.
        </Trans>
      </p>
    </Screen>
  );
}

function RoleAndJob({ person }: { person: Teammate }) {
  const { id, role, job, status } = person;
  return (
    <div>
      <p>{roleLabel(role)}</p>
      {status === 'active' ? (
        <JobSelect id={id} job={job} name={fullName(person)} />
      ) : (
        jobLabel(job)
      )}
    </div>
  );
}

function Workplaces({ person }: { person: Teammate }) {
  const { workspace } = useRestaurant();
  const { role, status, restaurantIds, deactivatedAt } = person;
  const restaurants = restaurantNames(workspace, deactivatedAt);
  return (
    <div>
      {restaurantNames(workspace, restaurantIds) ||
        (role === 'director' ? t`Oversees all` : t`None`)}
      {status === 'active' && deactivatedAt.length > 0 && (
        <p className="small">
          <Trans>Deactivated at {restaurants}</Trans>
        </p>
      )}
    </div>
  );
}
