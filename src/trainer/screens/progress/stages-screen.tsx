import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link, useParams } from 'wouter';
import { TRACKS, type Track } from '../../../domain/team/job.ts';
import { lessonsToReach } from '../../../domain/training/forecast.ts';
import { STAGES, type Stage } from '../../../domain/training/stage-defaults.ts';
import type { StagedFact } from '../../../domain/training/stages.ts';
import { useTraining } from '../../sync/use-training.ts';
import { Tabs } from '../../ui/frame.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { Screen } from '../../ui/screen.tsx';
import { enumerated } from '../../words/format.ts';
import { sectionLabel } from '../../words/items.ts';
import { itemLabel } from '../../words/labels.ts';
import { jobLabel, stageName } from '../../words/stages.ts';
import { topicLabel } from '../../words/topics.ts';
import { StageMoves } from './stage-moves.tsx';

const trackLabel = (track: Track) => (track === 'runner' ? t`Host or runner` : jobLabel(track));

export function StagesScreen() {
  const params = useParams<{ track: string }>();
  const track = TRACKS.find((one) => one === params.track);
  const training = useTraining();
  if (!track) return <NotFound />;
  const facts = training.factsFor(track).filter(({ isRedundant }) => !isRedundant);

  return (
    <Screen title={t`Stages`} width="wide">
      <Tabs
        label={t`Job`}
        className="manage-tabs"
        tabs={TRACKS.map((one) => [`/progress/stages/${one}`, trackLabel(one)])}
      />
      {facts.length === 0 ? (
        <p className="panel">
          <Trans>
            Stages are made from your menu, and nothing is on it now.{' '}
            <Link href="/manage/menus">Add a menu</Link>
          </Trans>
        </p>
      ) : (
        <>
          <div className="progress-columns">
            {STAGES.map((stage) => (
              <StageHoldings key={stage} track={track} stage={stage} course={facts} />
            ))}
          </div>
          <p className="small">
            {t`Lessons count from a person’s first, at one a day. They are estimates from a simulation, and no measurement of real staff. Each person’s own date follows their answers.`}
          </p>
          <StageMoves track={track} facts={facts} />
        </>
      )}
    </Screen>
  );
}

function StageHoldings({
  track,
  stage,
  course,
}: {
  track: Track;
  stage: Stage;
  course: StagedFact[];
}) {
  const facts = course.filter((fact) => fact.stage === stage);
  if (facts.length === 0) return null;
  const name = stageName(track, stage);
  const { quick, typical, veteran } = lessonsToReach(course, stage);
  const bySection = Map.groupBy(facts, ({ item }) =>
    item.component ? t`Sauces and equipment` : sectionLabel(item),
  );

  return (
    <section className="menu-section stack" aria-label={name}>
      <h2>
        {name}{' '}
        <span className="small">{plural(facts.length, { one: '# fact', other: '# facts' })}</span>
      </h2>
      <dl className="figures lesson-counts">
        {[
          [t`Quick learner`, quick],
          [t`Typical learner`, typical],
          [t`Has worked it`, veteran],
        ].map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{count}</dd>
            <dd className="small">{t`lessons`}</dd>
          </div>
        ))}
      </dl>
      <div>
        {[...bySection].map(([section, own]) => (
          <details key={section} className="holding">
            <summary>
              <strong>{section}</strong> <span className="small">{topicCounts(own)}</span>
            </summary>
            <p className="small">
              {[...new Set(own.map(({ item }) => itemLabel(item)))].join(' · ')}
            </p>
          </details>
        ))}
      </div>
    </section>
  );
}

/** "allergens 9, description 9". */
const topicCounts = (facts: StagedFact[]) =>
  enumerated(
    [...Map.groupBy(facts, ({ topic }) => topic)].map(
      ([topic, { length }]) => `${topicLabel(topic).toLowerCase()}\u00a0${length}`,
    ),
  );
