import { seededRandom } from '../../src/domain/random.ts';
import { Learner } from './learner.ts';
import {
  EXPOSURES_A_DAY,
  FACTS_PER_ITEM,
  isAllergenFact,
  leitnerTeacher,
  menufluentTeacher,
  shuffleTeacher,
  type Teacher,
} from './teachers.ts';

const ABILITIES = [0, 0.5, 1];
const LEARNERS_EACH = 30;
const DAYS = 10;
const DAYS_OFF = [4, 8];
const LONGEST_COURSE = 200;

const range = (length: number) => Array.from({ length }, (_, index) => index);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Every teacher gets the same learners. */
function learners(ability: number, factCount: number, firstSeed: number): Learner[] {
  return range(LEARNERS_EACH).map(
    (index) => new Learner(firstSeed + ability * 200 + index, ability, factCount),
  );
}

function study(learner: Learner, teacher: Teacher, day: number): void {
  teacher.teach(day, (fact) => learner.meet(fact));
  if (learner.exposuresToday > EXPOSURES_A_DAY)
    throw new Error('A lesson ran over its ten minutes.');
}

/** Recall a day after the tenth, pooled over all learners. */
export function simulate(itemCount: number, firstSeed = 1) {
  const facts = range(itemCount * FACTS_PER_ITEM);

  function taughtBy<T extends Teacher>(newTeacher: (index: number) => T) {
    return ABILITIES.flatMap((ability) => learners(ability, facts.length, firstSeed)).map(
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

  const ours = taughtBy(() => menufluentTeacher(facts));
  const known = ours.flatMap(({ learner, teacher }) =>
    teacher.knownOn(DAYS + 1).map((fact) => learner.recall(fact)),
  );
  return {
    recall: {
      menufluent: recallOf(ours),
      leitner: recallOf(taughtBy(() => leitnerTeacher(facts))),
      shuffle: recallOf(
        taughtBy((index) => shuffleTeacher(facts, seededRandom(-firstSeed - index))),
      ),
    },
    allergenRecall: recallOf(ours, facts.filter(isAllergenFact)),
    knownShare: known.length / (ours.length * facts.length),
    knownRecall: known.length > 0 ? mean(known) : 0,
  };
}

/** With a lesson every day, how many the median learner of this ability takes to count as ready. */
export function lessonsUntilReady(itemCount: number, ability: number): number {
  const facts = range(itemCount * FACTS_PER_ITEM);
  const counts = learners(ability, facts.length, 1).map((learner) => {
    const teacher = menufluentTeacher(facts);
    for (let day = 1; day <= LONGEST_COURSE; day++) {
      study(learner, teacher, day);
      if (teacher.isReadyOn(day)) return day;
      learner.sleep();
    }
    return Infinity;
  });
  return counts.sort((a, b) => a - b)[LEARNERS_EACH / 2] ?? Infinity;
}
