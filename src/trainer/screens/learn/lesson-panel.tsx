import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { isStale } from '../../../domain/menu/guest-check.ts';
import type { Fact } from '../../../domain/training/course.ts';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import { minutesLeft } from '../../../domain/training/lesson-plan.ts';
import { factsOf } from '../../../domain/training/lesson.ts';
import { todaysLesson } from '../../../domain/training/todays-lesson.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ItemPhoto } from '../../ui/item-photo.tsx';
import { listedUpTo } from '../../words/format.ts';
import { itemLabel } from '../../words/labels.ts';
import { readyWith, stageName } from '../../words/stages.ts';

const MOST_NAMED = 3;

const namesOf = (facts: Fact[]) =>
  listedUpTo(MOST_NAMED, [...new Set(facts.map(({ item }) => itemLabel(item)))]);

function timeLeft(minutes: number, hasBegun: boolean): string {
  if (minutes === 0) return t`Your next lesson is here tomorrow.`;
  return hasBegun
    ? plural(minutes, { one: 'About # minute to go.', other: 'About # minutes to go.' })
    : plural(minutes, {
        one: 'About # minute.',
        2: 'About # minutes.',
        other: 'About # minutes, in short rounds. Stop after any of them.',
      });
}

export function LessonPanel({ learner }: { learner: LearnerState }) {
  const { fetchedAt, now } = useRestaurant();
  const { isReady, track, stages, unlearnedChanges } = learner;
  const lesson = todaysLesson(learner, isStale(fetchedAt, now));
  const minutes = minutesLeft(lesson);
  const hasBegun = learner.doneToday > 0;
  const facts = lesson.rounds.flat().flatMap(factsOf);
  const pictured = facts.find(({ item }) => item.photo && item.kind === 'dish')?.item;
  const allergenChanges = namesOf(learner.allergenChanges);
  const changed = namesOf(
    unlearnedChanges.filter((fact) => !fact.isAllergen && facts.includes(fact)),
  );
  const newFacts = stages[0]?.newFacts ?? [];
  const added = namesOf(newFacts.filter(({ key }) => !learner.progress.formerVersions.has(key)));
  const stage = stageName(track, 1);

  return (
    <>
      {allergenChanges && (
        <p role="alert" className="notice error">
          <Trans>
            <strong>Allergens changed: {allergenChanges}.</strong> Check the menu before you answer
            a guest.
          </Trans>
        </p>
      )}
      <section className="lesson-panel">
        {pictured && <ItemPhoto item={pictured} size="lead" isUnnamed />}
        <div className="stack">
          <p className={isReady ? 'badge gain' : 'eyebrow'}>
            {isReady ? readyWith(newFacts.length) : t`On the way to ${stage}`}
          </p>
          <h2>{minutes > 0 ? t`Today’s lesson` : t`Done for today`}</h2>
          <p>{timeLeft(minutes, hasBegun)}</p>
          {added && (
            <p>
              <span className="badge gain">{t`New`}</span> {added}
            </p>
          )}
          {changed && (
            <p>
              <span className="badge alert">{t`Changed`}</span> {changed}
            </p>
          )}
          {minutes > 0 && (
            <Link className="button" href="/learn/lesson">
              {hasBegun ? t`Continue the lesson` : t`Start the lesson`}
            </Link>
          )}
        </div>
      </section>
    </>
  );
}
