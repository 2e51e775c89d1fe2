import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { trackOf } from '../../../domain/team/job.ts';
import { allergensListed } from '../../../domain/training/questions/missed-allergens.ts';
import type { PersonReport } from '../../../domain/training/team-report.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { useTraining } from '../../sync/use-training.ts';
import { JobSelect } from '../../ui/manager/job-select.tsx';
import { Meter } from '../../ui/meter.tsx';
import { Screen } from '../../ui/screen.tsx';
import { StagePath } from '../../ui/stage-path.tsx';
import { allergenName } from '../../words/allergens.ts';
import { formatDay, formatShortDay, listed, listedUpTo } from '../../words/format.ts';
import { sectionName } from '../../words/sections.ts';
import { stageName } from '../../words/stages.ts';
import { subjectOf } from '../../words/topics.ts';
import { resolved } from './fact-lists.tsx';
import { useNudges } from './nudge.tsx';
import { SignOffList } from './sign-offs.tsx';
import { StatusBadges } from './status-badges.tsx';
import { useSignOffs } from './use-team-report.ts';
import { WithPerson } from './with-person.tsx';

const MOST_CHANGES_NAMED = 10;

export function PersonScreen() {
  return (
    <WithPerson>{(person, failure) => <Person person={person} failure={failure} />}</WithPerson>
  );
}

function Person({ person, failure }: { person: PersonReport; failure: ReactNode }) {
  const { id, name, path } = person;
  const isSelf = useRestaurant().workspace.member.id === id;
  const track = trackOf(path.job);
  const facts = useTraining().factsFor(track);
  const signOffs = useSignOffs();
  const nudgeFor = useNudges([person]);
  const changed = listedUpTo(
    MOST_CHANGES_NAMED,
    facts.filter(({ key }) => path.allergenChanges.includes(key)).map(subjectOf),
  );
  const weakSpots = resolved(path.weakSpots, facts);
  const back = (
    <Link className="text-button" href="/progress/team">
      {t`← Who is ready`}
    </Link>
  );

  return (
    <Screen title={name} above={back} actions={<JobSelect id={id} name={name} job={path.job} />}>
      {failure}
      <StatusBadges path={path} />
      {nudgeFor(person)}
      {changed && (
        <p className="notice error">
          <Trans>
            <strong>Not yet sure of the changed allergens of {changed}.</strong> Tell them before
            their next table.
          </Trans>
        </p>
      )}
      <Outlook {...person} />
      <StagePath
        track={track}
        stages={path.stages}
        noteOn={({ stage, isReached }, isCurrent) => {
          const title = stageName(track, stage);
          return (
            !isSelf &&
            (isReached || isCurrent) && (
              <p>
                <Link
                  className="button secondary compact"
                  href={`/progress/team/${id}/check/${stage}`}
                >
                  {t`Check in person`}
                  <span className="visually-hidden">: {title}</span>
                </Link>
              </p>
            )
          );
        }}
      />
      <section className="menu-section" aria-label={t`Weak spots`}>
        <h2>{t`Weak spots`}</h2>
        <p className="small">
          {weakSpots.length > 0
            ? t`Changed, new or lately missed.`
            : t`Nothing that they missed in the last two weeks is still open.`}
        </p>
        <ul className="plain-list rows">
          {weakSpots.map((spot) => (
            <li key={spot.fact}>
              <span className="row-text">{spot.name}</span>
              <span className="small">
                {listed(allergensListed(spot.missed).map(allergenName))}
              </span>
            </li>
          ))}
        </ul>
      </section>
      <SignOffList query={signOffs} memberId={id} />
      <section className="menu-section stack">
        <h2>{t`What they know, up to their stage`}</h2>
        {[{ ...path.allergens, name: t`All allergens` }, ...path.sections].map((section, index) => (
          <div key={index} className="metered">
            <span>{sectionName(section.name)}</span>
            <Meter {...section} />
          </div>
        ))}
      </section>
    </Screen>
  );
}

function Outlook({ path: { expectedOn, lessonsLeft, goal }, lastStudiedOn }: PersonReport) {
  const lessons = plural(lessonsLeft, { one: '# more lesson', other: '# more lessons' });
  const goalDate = goal && formatDay(goal);
  return (
    <dl className="figures">
      {expectedOn && (
        <div>
          <dt>{t`Ready by`}</dt>
          <dd className="date">{formatShortDay(expectedOn)}</dd>
          <dd className="small">
            {lastStudiedOn
              ? t`About ${lessons}, at their own pace.`
              : t`About ${lessons}, if they start today.`}{' '}
            {goalDate && t`Your date is ${goalDate}.`}
          </dd>
        </div>
      )}
      <div>
        <dt>{t`Last lesson`}</dt>
        <dd className="date">{lastStudiedOn ? formatShortDay(lastStudiedOn) : t`Never`}</dd>
      </div>
    </dl>
  );
}
