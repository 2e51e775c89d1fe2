import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { SAMPLE_RESTAURANT, withSamplePicture } from '../../../domain/menu/sample-menu.ts';
import type { Fact } from '../../../domain/training/course.ts';
import type { Step } from '../../../domain/training/lesson.ts';
import { sampleLesson, sampleQuestion } from '../../../domain/training/sample-lesson.ts';
import { Screen } from '../../ui/screen.tsx';
import { LessonRunner } from './lesson-runner.tsx';

const pictured = (fact: Fact): Fact => ({ ...fact, item: withSamplePicture(fact.item) });

const withPictures = (step: Step<Fact>): Step<Fact> =>
  step.is === 'card'
    ? { ...step, facts: step.facts.map(pictured) }
    : { ...step, fact: pictured(step.fact) };

const lesson = {
  ...sampleLesson,
  rounds: sampleLesson.rounds.map((steps) => steps.map(withPictures)),
};

export function SampleLesson() {
  const restaurant = SAMPLE_RESTAURANT;
  return (
    <LessonRunner
      lesson={lesson}
      track="server"
      exit="/sample"
      notice={
        <p className="small">
          {t`A sample lesson from ${restaurant}, an imaginary restaurant. Nothing is saved.`}
        </p>
      }
      ask={(fact, tries, missed) => sampleQuestion(fact, tries, missed, Math.random)}
    >
      {() => (
        <Screen title={t`That was a sample`} width="form">
          <p>
            <Trans>
              Nobody wrote those questions. They were made from the menu, and yours will be too:
              about ten minutes a day, starting with what a table needs.
            </Trans>
          </p>
          <Link className="button" href="/sign-up">
            {t`Start with your own menu`}
          </Link>
          <Link className="button secondary" href="/sample">
            {t`See the sample menu`}
          </Link>
        </Screen>
      )}
    </LessonRunner>
  );
}
