import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { nearestAllowed, type ReminderHours } from '../../../domain/reminders/hours.ts';
import { fullName } from '../../../domain/team/member.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import type { TeamReminders } from '../../api/reminders.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useTeamReminders } from '../../ui/manager/use-team-reminders.ts';
import { Screen } from '../../ui/screen.tsx';
import { scheduleOf } from '../../words/clock.ts';
import { listed } from '../../words/format.ts';
import { HoursForm } from './hours-form.tsx';

type Person = TeamReminders['people'][number];

export function TeamRemindersScreen() {
  const { restaurant } = useRestaurant();
  const query = useTeamReminders();
  return (
    <Screen title={t`Reminders`}>
      <p>
        {t`Each person chooses their own days and time, or none. They get at most one a day, and none once their lesson is done.`}
      </p>
      {query.isPending && <p role="status">{t`Loading...`}</p>}
      {query.isError && <LoadFailure failure={t`We couldn’t load the reminders.`} query={query} />}
      {query.data && (
        <>
          <Unreached people={query.data.people.filter(missesAllergens)} />
          <HoursForm key={restaurant.id} saved={query.data.hours} />
          <People {...query.data} />
        </>
      )}
    </Screen>
  );
}

const missesAllergens = ({ hasPush, stoppedAllergenMail }: Person) =>
  !hasPush && stoppedAllergenMail;

function Unreached({ people }: Pick<TeamReminders, 'people'>) {
  const names = listed(people.map(fullName));
  return (
    people.length > 0 && (
      <p className="notice error">
        <strong>{t`Not told of allergen changes: ${names}.`}</strong>{' '}
        {t`They have no notifications and stopped those emails. Tell them in person, and ask them to turn one on under Account.`}
      </p>
    )
  );
}

function choiceOf({ days, time, isElsewhere }: Person, hours: ReminderHours): string {
  if (!days || !time) return t`Has not chosen`;
  if (days.length === 0) return t`Chose no reminders or nudges`;
  if (isElsewhere) return t`Reminded by another restaurant`;
  return scheduleOf(days, nearestAllowed(hours, time) ?? time);
}

function wayOf({ hasPush, stoppedMail }: Person, { sendsReminders }: ReminderHours): string {
  if (!sendsReminders) return t`Paused`;
  if (hasPush) return t`By notification`;
  return stoppedMail ? t`Stopped the emails` : t`By email`;
}

function People({ people, hours }: TeamReminders) {
  return (
    <section className="menu-section">
      <h2>{t`Who is reminded`}</h2>
      <p className="small">
        {people.length === 0 ? (
          <Trans>
            Nobody works here yet. <Link href="/manage/team/invite">Invite staff</Link>
          </Trans>
        ) : (
          <Trans>
            Each person is asked when they first finish a lesson. Nudge someone who has stopped from{' '}
            <Link href="/progress/team">Who is ready</Link>.
          </Trans>
        )}
      </p>
      <ul className="plain-list rows">
        {people.map((person) => (
          <li key={person.id}>
            <span className="row-text">
              {fullName(person)}
              <span className="small">{choiceOf(person, hours)}</span>
              {missesAllergens(person) && (
                <strong className="small">{t`Not told of allergen changes`}</strong>
              )}
            </span>
            {Boolean(person.days?.length) && !person.isElsewhere && (
              <span className="badge">{wayOf(person, hours)}</span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
