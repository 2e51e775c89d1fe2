import { fullName } from '../../../../domain/team/member.ts';
import { supabase } from '../../../../lib/supabase.ts';
import type { Teammate } from '../../../../lib/trainer/workspace.ts';
import { usePlace } from '../../state/place.ts';
import { ActionButton } from '../action-button.tsx';
import { DialogButton } from '../dialog-button.tsx';
import { change } from '../queries.ts';
import { restaurantNames } from '../restaurant-names.ts';
import { RoleForm } from './role-form.tsx';

export function PersonActions({ person }: { person: Teammate }) {
  const { workspace } = usePlace();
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
    change(supabase.rpc('set_member_active', { member: person.id, active }));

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
