import { Link } from 'wouter';
import { SAMPLE_RESTAURANT, sampleMenu } from '../../../domain/menu/sample-menu.ts';
import { courseOf, type Fact } from '../../../domain/training/course.ts';
import { LESSON_SIZE } from '../../../domain/training/lesson-plan.ts';
import type { Step } from '../../../domain/training/lesson.ts';
import { questionFor } from '../../../domain/training/questions/question-for.ts';
import type { Topic } from '../../../domain/training/topics.ts';
import { Screen } from '../../ui/screen.tsx';
import { LessonRunner } from './lesson-runner.tsx';

// The sample has no seasons, so any day will do.
const course = courseOf(sampleMenu, '2027-01-01');

const factsOf = (name: string, ...topics: Topic[]) =>
  course.facts.filter(
    ({ item, topic, isRedundant }) => !isRedundant && item.name === name && topics.includes(topic),
  );

const card = (name: string, ...topics: Topic[]): Step<Fact> => ({
  is: 'card',
  facts: factsOf(name, ...topics),
  isChange: false,
});

const question = (name: string, topic: Topic) =>
  factsOf(name, topic).map((fact): Step<Fact> => ({ is: 'question', fact, tries: 0 }));

/** Two minutes that show each kind of question. A real course comes to the harder kinds over days. */
const steps = [
  card('Tuna Crudo', 'allergens', 'ingredients'),
  card('Chablis', 'grapes', 'region'),
  ...question('Tuna Crudo', 'allergens'),
  card('Pan-Roasted Halibut', 'pairings', 'tableLine'),
  ...question('Chablis', 'grapes'),
  ...question('Tuna Crudo', 'ingredients'),
  card('Soup of the Day', 'allergens'),
  ...question('Pan-Roasted Halibut', 'pairings'),
  ...question('Soup of the Day', 'allergens'),
  ...question('Pan-Roasted Halibut', 'tableLine'),
];

const HARDER: Topic[] = ['grapes', 'ingredients'];

export function SampleLesson() {
  return (
    <LessonRunner
      lesson={{ steps, retries: [], room: LESSON_SIZE }}
      exit="/sample"
      notice={
        <p className="small">
          A sample lesson from {SAMPLE_RESTAURANT}, an imaginary restaurant. Nothing is saved.
        </p>
      }
      ask={(fact, tries) =>
        questionFor(fact, course.items, {
          level: tries === 0 && HARDER.includes(fact.topic) ? 1 : 0,
          random: Math.random,
        })
      }
    >
      <Screen title="That was a sample" width="form">
        <p>
          Nobody wrote those questions. They were made from the menu, and yours will be too: about
          ten minutes a day, with allergens first.
        </p>
        <Link className="button" href="/sign-up">
          Start with your own menu
        </Link>
        <Link className="button secondary" href="/sample">
          See the sample menu
        </Link>
      </Screen>
    </LessonRunner>
  );
}
