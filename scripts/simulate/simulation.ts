// A made-up menu of like items, against two baselines.
import { seededRandom } from '../../src/domain/random.ts';
import type { Staged } from '../../src/domain/training/stages.ts';
import { wholeMenuReadiness } from '../../src/domain/training/whole-menu.ts';
import { cohort, mean, median, range, study } from './cohort.ts';
import type { Learner } from './learner.ts';
import { leitnerTeacher, shuffleTeacher, type Teacher } from './teachers.ts';
import { Trainer } from './trainer.ts';

const ABILITIES = [0, 0.5, 1];
const DAYS = 10;
const DAYS_OFF = [4, 8];
const LONGEST_COURSE = 200;

/** An item is a dish's usual four facts, each in the stage that a server meets it. */
const TOPICS = [
  ['allergens', 1],
  ['description', 1],
  ['ingredients', 2],
  ['price', 3],
] as const;

const factsOfItems = (itemCount: number): Staged[] =>
  range(itemCount).flatMap((item) =>
    TOPICS.map(([topic, stage]) => ({
      key: `${item}:${topic}`,
      version: '',
      itemId: String(item),
      isAllergen: topic === 'allergens',
      isPriority: false,
      madeAt: 0,
      arrivedAt: 0,
      kind: 'dish',
      stage,
    })),
  );

/** Recall a day after the tenth, pooled over all learners. */
export function simulate(itemCount: number, firstSeed = 1) {
  const course = factsOfItems(itemCount);
  const facts = range(course.length);

  function taughtBy<T extends Teacher>(newTeacher: (index: number) => T) {
    return ABILITIES.flatMap((ability) => cohort({ ability }, facts.length, firstSeed)).map(
      (learner, index) => {
        const teacher = newTeacher(index);
        for (let day = 1; day <= DAYS; day++) {
          if (!DAYS_OFF.includes(day)) study(learner, teacher, day);
          learner.sleep();
        }
        return { learner, teacher };
      },
    );
  }
  const recallOf = (runs: { learner: Learner }[], some = facts) =>
    mean(runs.flatMap(({ learner }) => some.map((fact) => learner.recall(fact))));

  const ours = taughtBy(() => new Trainer(course));
  const known = ours.flatMap(({ learner, teacher }) =>
    [...teacher.on(DAYS + 1).known].map((key) => learner.recall(teacher.numberOf(key))),
  );
  return {
    recall: {
      menufluent: recallOf(ours),
      leitner: recallOf(taughtBy(() => leitnerTeacher(facts))),
      shuffle: recallOf(
        taughtBy((index) => shuffleTeacher(facts, seededRandom(-firstSeed - index))),
      ),
    },
    allergenRecall: recallOf(
      ours,
      facts.filter((fact) => course[fact]?.isAllergen),
    ),
    knownShare: known.length / (ours.length * facts.length),
    knownRecall: mean(known),
  };
}

/** With a lesson every day, how many the median learner of this ability takes to know the whole menu. */
export function lessonsUntilReady(itemCount: number, ability: number): number {
  const course = factsOfItems(itemCount);
  return median(
    cohort({ ability }, course.length, 1).map((learner) => {
      const trainer = new Trainer(course);
      for (let day = 1; day <= LONGEST_COURSE; day++) {
        study(learner, trainer, day);
        const { progress, today } = trainer.on(day);
        if (wholeMenuReadiness(progress, today).isReady) return day;
        learner.sleep();
      }
      return Infinity;
    }),
  );
}
