import { shuffled, type Random } from '../random.ts';
import type { Course } from './course.ts';
import { questionFor } from './questions/question-for.ts';

const QUESTION_COUNT = 5;

/** Five questions to read out: the team's worst misses, then others from the menu if those run short. */
export function preShiftQuestions({ facts, items }: Course, missedKeys: string[], random: Random) {
  const missed = missedKeys.flatMap((key) => facts.find((fact) => fact.key === key) ?? []);
  const others = shuffled(
    facts.filter(({ isRedundant }) => !isRedundant),
    random,
  );
  return [...new Set([...missed, ...others])].slice(0, QUESTION_COUNT).map((fact) => ({
    key: fact.key,
    question: questionFor(fact, items, { level: 0, random }),
    wasMissed: missed.includes(fact),
  }));
}
