import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { STATUSES } from '../../../domain/training/pace.ts';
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
import { SignOffExport } from './sign-offs.tsx';
import { useSignOffs, useTeamReport } from './use-team-report.ts';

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
  const signOffs = useSignOffs();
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
        <Forecast training={training} />
        <SignOffExport query={signOffs} />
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
      <section className="menu-section stack">
        <h2>{t`People`}</h2>
        <PeopleGrid people={people} signOffs={signOffs.data} />
        <SignOffExport query={signOffs} />
        <Forecast training={training} />
        <p className="small">
          <Trans>
            <strong>What ready means.</strong> A person is ready once they know every allergen fact
            and 90% of the rest of their job’s first stage. A fact is known when the first answer of
            the day was right on two days running, or, apart from allergens, before it was taught.
            Ready lasts until over a quarter of the stage is forgotten, or a new menu comes. Behind
            means that at their own pace they would miss your date, or take longer than a typical
            learner at five lessons a week. Stopped means more than{' '}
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
