import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { fullName } from '../../../domain/team/member.ts';
import type { Teammate } from '../../../domain/team/workspace.ts';
import { setMemberActive } from '../../api/teammates.ts';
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
  const restaurants = restaurantNames(workspace, person.restaurantIds);
  const setActive = (active: boolean) => change(setMemberActive(person.id, active));

  return (
    <div className="cluster">
      {isDirector && person.status === 'active' && (
        <DialogButton label={t`Change role`} subject={name} title={name}>
          {(close) => <RoleForm person={person} onSaved={close} />}
        </DialogButton>
      )}
      {maySwitch && (isOff || person.deactivatedAt.length > 0) && (
        <ActionButton
          label={person.hasLeft ? t`Allow to rejoin` : t`Reactivate`}
          subject={name}
          run={() => setActive(true)}
        />
      )}
      {maySwitch && (!isOff || mayGoFurther) && (
        <ActionButton
          label={isOff ? t`Deactivate everywhere` : t`Deactivate`}
          subject={name}
          question={t`Deactivate ${name}?`}
          run={() => setActive(false)}
        >
          {isDirector ? (
            <Trans>
              Their access to every restaurant ends now, and only a director can turn it on again.
              The menu leaves their phone when it next connects, and a join link will not let this
              account back in.
            </Trans>
          ) : (
            <Trans>
              Their access to {restaurants} ends now. They keep any other restaurant that they work
              at. The menu leaves their phone when it next connects, and your join link will not let
              this account back in.
            </Trans>
          )}
        </ActionButton>
      )}
    </div>
  );
}
