import type { Allergen } from '../menu/allergens.ts';
import { sampleMenu } from '../menu/sample-menu.ts';
import type { Random } from '../random.ts';
import { courseOf, type Fact } from './course.ts';
import { LESSON_SIZE } from './lesson-plan.ts';
import type { Lesson, Step } from './lesson.ts';
import { questionFor } from './questions/question-for.ts';
import type { Topic } from './topics.ts';

// The sample has no seasons, so any day will do.
const course = courseOf(sampleMenu, '2027-01-01');

const factsOf = (name: string, ...topics: Topic[]) =>
  course.facts.filter(
    ({ item, topic, isRedundant }) => !isRedundant && item.name === name && topics.includes(topic),
  );

const card = (name: string, ...topics: Topic[]): Step<Fact> => ({
  is: 'card',
  facts: factsOf(name, ...topics),
  reason: 'new',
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

export const sampleLesson: Lesson<Fact> = { rounds: [steps], roundsDone: 0, room: LESSON_SIZE };

const HARDER: Topic[] = ['grapes', 'ingredients'];

export function sampleQuestion(fact: Fact, tries: number, missed: Allergen[], random: Random) {
  const level = tries === 0 && HARDER.includes(fact.topic) ? 1 : 0;
  return questionFor(fact, course.items, { level, random, missed });
}
