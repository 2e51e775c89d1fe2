import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { trackOf } from '../../../domain/team/job.ts';
import { lessonsToReach } from '../../../domain/training/forecast.ts';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import { setKnowsMenu } from '../../api/profile.ts';
import { fetchSignOffs, type SignOff } from '../../api/sign-offs.ts';
import { refresh } from '../../sync/membership.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { StagePath } from '../../ui/stage-path.tsx';
import { formatDay, formatDayWithYear } from '../../words/format.ts';
import { jobLabel } from '../../words/stages.ts';

export function MyPath({ learner }: { learner: LearnerState }) {
  const { workspace, restaurant, fetchedAt } = useRestaurant();
  const { track, stages, progress, isReady } = learner;
  const [signOffs, setSignOffs] = useState<SignOff[]>([]);
  // Offline the path says nothing of sign-offs, either way.
  useEffect(() => {
    fetchSignOffs(restaurant.id).then(setSignOffs, () => undefined);
  }, [restaurant.id, fetchedAt]);
  const own = signOffs.filter(
    ({ memberId, job }) => memberId === workspace.member.id && trackOf(job) === track,
  );
  const job = jobLabel(learner.job).toLowerCase();

  return (
    <section className="menu-section">
      <h2>{t`Your path as a ${job}`}</h2>
      <StagePath
        track={track}
        stages={stages}
        noteOn={({ stage }, isCurrent) => {
          const signed = own.findLast((one) => one.stage === stage);
          const day = signed && formatDayWithYear(signed.day);
          return (
            <>
              {isCurrent && !isReady && <Outlook {...learner} />}
              {day && <p className="small">{t`Signed off on ${day}.`}</p>}
            </>
          );
        }}
      />
      {progress.records.size < progress.facts.length && (
        <KnowsMenu isOn={learner.knewMenuAt !== null} />
      )}
    </section>
  );
}

function Outlook(learner: LearnerState) {
  const { expectedOn, lessonsLeft, goal, today, lastStudiedOn, progress, knewMenuAt } = learner;
  const { quick } = lessonsToReach(progress.facts, 1);
  const date = formatDay(expectedOn ?? today);
  const lessons = plural(lessonsLeft, { one: '# lesson', other: '# lessons' });
  const goalDate = goal && goal >= today && formatDay(goal);

  function outlook(): string {
    if (lastStudiedOn) return t`At your pace, about ${lessons} to go: ready by ${date}.`;
    return knewMenuAt === null
      ? t`A quick learner needs about ${quick} lessons. At a typical pace it is ${lessons}, to ${date}.`
      : t`Someone who knows most of it needs about ${lessons}, to ${date}.`;
  }
  return (
    <p className="small">
      {outlook()} {goalDate && t`The team’s goal is ${goalDate}.`}
    </p>
  );
}

function KnowsMenu({ isOn }: { isOn: boolean }) {
  const [hasFailed, setFailed] = useState(false);
  const toggle = () =>
    setKnowsMenu(!isOn)
      .then(refresh)
      .then(
        () => setFailed(false),
        () => setFailed(true),
      );
  return (
    <p className="small">
      {isOn ? t`You are asked first, and taught only what you miss.` : t`Worked this menu already?`}{' '}
      <button type="button" className="text-button" onClick={() => void toggle()}>
        {isOn ? t`Teach me everything` : t`Ask me first`}
      </button>{' '}
      {hasFailed && (
        <span role="alert" className="field-error">
          {t`That was not saved. Check your connection.`}
        </span>
      )}
    </p>
  );
}
