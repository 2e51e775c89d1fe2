import { Link } from 'wouter';
import { fullName, initials, ROLE_LABELS } from '../../../../domain/team/member.ts';
import { ago } from '../../../../domain/wording.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { toEpochMs } from '../../../../lib/timestamp.ts';
import type { Teammate } from '../../../../lib/trainer/workspace.ts';
import { DataTable, type Column } from '../../../../ui/data-table.tsx';
import { LoadFailure } from '../../../../ui/outcome.tsx';
import { Screen } from '../../parts/screen.tsx';
import { usePlace } from '../../state/place.ts';
import { ActionButton } from '../action-button.tsx';
import { DialogButton } from '../dialog-button.tsx';
import { change, useTeam } from '../queries.ts';
import { RoleForm } from './role-form.tsx';

const STATUS_BADGES = { active: '', deactivated: 'Deactivated', left: 'Left' };

export function TeamScreen() {
  const { workspace, now } = usePlace();
  const team = useTeam();
  const people = (team.data ?? []).toSorted(
    (a, b) => Number(b.status === 'active') - Number(a.status === 'active'),
  );
  const placesOf = ({ restaurantIds, role }: Teammate) =>
    workspace.restaurants
      .filter(({ id }) => restaurantIds.includes(id))
      .map(({ name }) => name)
      .join(', ') || (role === 'director' ? 'Oversees all' : 'None');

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
            {person.status !== 'active' && (
              <span className="badge">{STATUS_BADGES[person.status]}</span>
            )}
            <p className="small">{person.email}</p>
          </div>
        </div>
      ),
    },
    { label: 'Role', cell: ({ role }) => ROLE_LABELS[role] },
    { label: 'Works at', cell: placesOf },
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

function PersonActions({ person }: { person: Teammate }) {
  const me = usePlace().workspace.member;
  const name = fullName(person);
  const isDirector = me.role === 'director';
  const maySwitch = person.id !== me.id && (isDirector || person.role === 'employee');
  const setActive = (active: boolean) =>
    change(supabase.rpc('set_member_active', { member: person.id, active }));

  return (
    <div className="cluster">
      {isDirector && person.status === 'active' && (
        <DialogButton label="Change role" subject={name} title={name}>
          {(close) => <RoleForm person={person} onSaved={close} />}
        </DialogButton>
      )}
      {maySwitch && person.status === 'deactivated' && (
        <ActionButton label="Reactivate" subject={name} run={() => setActive(true)} />
      )}
      {maySwitch && person.status !== 'deactivated' && (
        <ActionButton
          label="Deactivate"
          subject={name}
          question={`Deactivate ${name}?`}
          run={() => setActive(false)}
        >
          Their access ends now, and the menu leaves their phone when it next connects. A join link
          will not let this account back in.
        </ActionButton>
      )}
    </div>
  );
}
