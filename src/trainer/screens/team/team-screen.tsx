import { Link } from 'wouter';
import { fullName, initials, ROLE_LABELS } from '../../../domain/team/member.ts';
import { ago } from '../../../domain/wording.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import type { Teammate } from '../../../domain/team/workspace.ts';
import { DataTable, type Column } from '../../../ui/data-table.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useTeam } from '../../sync/queries.ts';
import { restaurantNames } from '../../ui/manager/restaurant-names.ts';
import { PersonActions } from './person-actions.tsx';

function statusOf({ status, isBarred }: Teammate): string {
  if (status === 'left') return 'Left';
  return isBarred ? 'Deactivated by a director' : 'Deactivated';
}

export function TeamScreen() {
  const { now } = useRestaurant();
  const team = useTeam();
  const people = (team.data ?? []).toSorted(
    (a, b) => Number(b.status === 'active') - Number(a.status === 'active'),
  );

  const columns: Column<Teammate>[] = [
    {
      label: 'Name',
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
    { label: 'Role', cell: ({ role }) => ROLE_LABELS[role] },
    { label: 'Works at', cell: (person) => <Workplaces person={person} /> },
    { label: 'Last seen', cell: ({ lastSeenAt }) => ago(now - toEpochMs(lastSeenAt)) },
    { label: 'Actions', cell: (person) => <PersonActions person={person} /> },
  ];

  const invite = (
    <Link className="button compact" href="/manage/team/invite">
      Invite staff
    </Link>
  );
  return (
    <Screen title="Team" width="wide" actions={invite}>
      {team.isError && <LoadFailure what="the team" query={team} />}
      {team.isPending && <p role="status">Loading...</p>}
      {team.data && <DataTable caption="Team" columns={columns} rows={people} />}
      <p className="small">
        Everyone joins as an employee, who sees the menu and their own progress. A manager runs
        their own restaurants. A director runs them all, and changes roles.
      </p>
    </Screen>
  );
}

function Workplaces({ person }: { person: Teammate }) {
  const { workspace } = useRestaurant();
  const { role, status, restaurantIds, deactivatedAt } = person;
  return (
    <div>
      {restaurantNames(workspace, restaurantIds) || (role === 'director' ? 'Oversees all' : 'None')}
      {status === 'active' && deactivatedAt.length > 0 && (
        <p className="small">Deactivated at {restaurantNames(workspace, deactivatedAt)}</p>
      )}
    </div>
  );
}
