import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { STATUSES } from '../../../domain/training/learner-state.ts';
import { DAYS_OFF_FORGIVEN } from '../../../domain/training/rewards.ts';
import type { TeamReport } from '../../../domain/training/team-report.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useTraining } from '../../sync/use-training.ts';
import { AllergenReadiness } from './allergen-readiness.tsx';
import { ChangesWaiting, MostMissed } from './fact-lists.tsx';
import { Forecast } from './forecast.tsx';
import { Locations } from './locations.tsx';
import { PeopleGrid } from './people-grid.tsx';
import { countWho, statusName } from './figures.ts';
import { useTeamReport } from './use-team-report.ts';

export function ProgressScreen() {
  const training = useTraining();
  const query = useTeamReport();

  return (
    <Screen title={t`Who is ready`} width="wide">
      {training.facts.length === 0 ? (
        <p className="panel">
          <Trans>
            Lessons are made from your menu, and nothing is on it now.{' '}
            <Link href="/manage/menus">Add a menu</Link>
          </Trans>
        </p>
      ) : (
        <>
          {query.isError && <LoadFailure what={t`the team’s progress`} query={query} />}
          {query.isPending && <p role="status">{t`Loading...`}</p>}
          {query.data && <Report report={query.data} />}
        </>
      )}
      <Locations />
    </Screen>
  );
}

function Report({ report }: { report: TeamReport }) {
  const training = useTraining();
  const { people } = report;
  if (people.length === 0) {
    return (
      <>
        <p className="panel">
          <Trans>
            Nobody works here yet. Everyone who joins gets lessons at once.{' '}
            <Link href="/manage/team/invite">Invite staff</Link>
          </Trans>
        </p>
        <Forecast facts={training.facts} />
      </>
    );
  }

  return (
    <>
      <dl className="figures statuses">
        {STATUSES.map((status) => (
          <div key={status}>
            <dt>{statusName(status)}</dt>
            <dd>{countWho(people, status)}</dd>
          </div>
        ))}
      </dl>
      <Forecast facts={training.facts} />
      <section className="menu-section stack">
        <h2>{t`People`}</h2>
        <PeopleGrid people={people} />
        <p className="small">
          <Trans>
            <strong>What ready means.</strong> A fact is known when the first answer of the day was
            right on the last two days that it was asked, and it is not overdue. A person is ready
            when they know every allergen fact and 90% of the rest. Behind means that even a quick
            learner would now miss their date. Where you have set none, a person has ten days, or
            longer if the menu needs it. Stopped means more than{' '}
            {plural(DAYS_OFF_FORGIVEN, { one: '# day', other: '# days' })} without a lesson.
          </Trans>
        </p>
      </section>
      <div className="progress-columns">
        <AllergenReadiness people={people} items={training.items} />
        <ChangesWaiting report={report} facts={training.facts} />
        <MostMissed report={report} facts={training.facts} />
      </div>
    </>
  );
}
