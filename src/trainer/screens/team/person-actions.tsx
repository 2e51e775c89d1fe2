import { fullName } from '../../../domain/team/member.ts';
import { rpc } from '../../api/client.ts';
import type { Teammate } from '../../../domain/team/workspace.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { DialogButton } from '../../ui/manager/dialog-button.tsx';
import { change } from '../../sync/queries.ts';
import { restaurantNames } from '../../ui/manager/restaurant-names.ts';
import { RoleForm } from './role-form.tsx';

export function PersonActions({ person }: { person: Teammate }) {
  const { workspace } = useRestaurant();
  const me = workspace.member;
  const name = fullName(person);
  const isDirector = me.role === 'director';
  const maySwitch =
    person.id !== me.id && (isDirector || (person.role === 'employee' && !person.isBarred));
  const isOff = person.status === 'deactivated';
  // A manager's deactivation leaves the other restaurants' links open, and a director can shut them.
  const mayGoFurther = isDirector && !person.isBarred && workspace.restaurants.length > 1;
  const places = restaurantNames(workspace, person.restaurantIds);
  const setActive = (active: boolean) =>
    change(rpc('set_member_active', { member: person.id, active }));

  return (
    <div className="cluster">
      {isDirector && person.status === 'active' && (
        <DialogButton label="Change role" subject={name} title={name}>
          {(close) => <RoleForm person={person} onSaved={close} />}
        </DialogButton>
      )}
      {maySwitch && (isOff || person.deactivatedAt.length > 0) && (
        <ActionButton
          label={person.hasLeft ? 'Allow to rejoin' : 'Reactivate'}
          subject={name}
          run={() => setActive(true)}
        />
      )}
      {maySwitch && (!isOff || mayGoFurther) && (
        <ActionButton
          label={isOff ? 'Deactivate everywhere' : 'Deactivate'}
          subject={name}
          question={`Deactivate ${name}?`}
          run={() => setActive(false)}
        >
          {isDirector
            ? 'Their access to every restaurant ends now, and only a director can turn it on again.'
            : `Their access to ${places} ends now. They keep any other restaurant that they work at.`}{' '}
          The menu leaves their phone when it next connects, and {isDirector ? 'a' : 'your'} join
          link will not let this account back in.
        </ActionButton>
      )}
    </div>
  );
}
