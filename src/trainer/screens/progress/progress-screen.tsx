import { Link } from 'wouter';
import { READY_DEFINITION } from '../../../domain/training/readiness.ts';
import { DAYS_OFF_FORGIVEN } from '../../../domain/training/rewards.ts';
import { STANDINGS, type TeamReport } from '../../../domain/training/team-report.ts';
import { counted } from '../../../domain/wording.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useTraining } from '../../sync/use-training.ts';
import { AllergenReadiness } from './allergen-readiness.tsx';
import { ChangesWaiting, MostMissed } from './fact-lists.tsx';
import { Forecast } from './forecast.tsx';
import { Locations } from './locations.tsx';
import { PeopleGrid } from './people-grid.tsx';
import { STANDING_LABELS } from './standings.ts';
import { useTeamReport } from './use-team-report.ts';

export function ProgressScreen() {
  const training = useTraining();
  const query = useTeamReport();

  return (
    <Screen title="Who is ready" width="wide">
      {training.facts.length === 0 ? (
        <p className="panel">
          Lessons are made from your menu, and nothing is on it now.{' '}
          <Link href="/manage/menus">Add a menu</Link>
        </p>
      ) : (
        <>
          {query.isError && <LoadFailure what="the team’s progress" query={query} />}
          {query.isPending && <p role="status">Loading...</p>}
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
          Nobody works here yet. Everyone who joins gets lessons at once.{' '}
          <Link href="/manage/team/invite">Invite staff</Link>
        </p>
        <Forecast facts={training.facts} />
      </>
    );
  }

  return (
    <>
      <dl className="figures standings">
        {STANDINGS.map((standing) => (
          <div key={standing}>
            <dt>{STANDING_LABELS[standing]}</dt>
            <dd>{people.filter((person) => person.standing === standing).length}</dd>
          </div>
        ))}
      </dl>
      <Forecast facts={training.facts} />
      <section className="menu-section stack">
        <h2>People</h2>
        <PeopleGrid people={people} />
        <p className="small">
          <strong>What ready means.</strong> {READY_DEFINITION} Behind means that even a quick
          learner would now miss their date. Where you have set none, a person has ten days, or
          longer if the menu needs it. Stopped means more than {counted(DAYS_OFF_FORGIVEN, 'day')}{' '}
          without a lesson.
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
