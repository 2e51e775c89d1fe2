// A real menu's course, stage by stage.
import type { Stage } from '../../src/domain/training/stage-defaults.ts';
import type { Staged } from '../../src/domain/training/stages.ts';
import { cohort, mean, median, study, type LearnerKind } from './cohort.ts';
import type { Learner } from './learner.ts';
import { Trainer } from './trainer.ts';

const LONGEST_COURSE = 365;

/** When a learner reached a stage, and their recall of its known facts as the next lesson began. */
interface Arrival {
  lessons: number;
  recalls: number[];
}

function arrivalsOf(learner: Learner, trainer: Trainer, lastStage: Stage): Map<Stage, Arrival> {
  const arrivals = new Map<Stage, Arrival>();
  for (let day = 1; day <= LONGEST_COURSE && !arrivals.has(lastStage); day++) {
    study(learner, trainer, day);
    learner.sleep();
    for (const { stage, isReached } of trainer.on(day).stages) {
      if (!isReached || arrivals.has(stage)) continue;
      const { progress, known } = trainer.on(day + 1);
      const recalls = progress.facts
        .filter((fact) => fact.stage === stage && known.has(fact.key))
        .map(({ key }) => learner.recall(trainer.numberOf(key)));
      arrivals.set(stage, { lessons: day, recalls });
    }
  }
  return arrivals;
}

/** A median learner who does not get there in a year has Infinity lessons. */
export function simulateStages(course: Staged[], firstSeed = 1, lastStage: Stage = 3) {
  const facts = course.filter(({ isRedundant }) => !isRedundant);
  const stages = [...Map.groupBy(facts, ({ stage }) => stage)]
    .filter(([stage]) => stage <= lastStage)
    .sort(([a], [b]) => a - b);
  const [last = 1] = stages.at(-1) ?? [];
  const run = (kind: LearnerKind) =>
    cohort(kind, facts.length, firstSeed).map((learner) =>
      arrivalsOf(learner, new Trainer(facts, Boolean(kind.shareKnown)), last),
    );
  const quick = run({ ability: 1 });
  const typical = run({ ability: 0.5 });
  const veteran = run({ ability: 0.5, shareKnown: 0.8 });

  return stages.map(([stage, { length }]) => {
    const lessonsOf = (runs: typeof quick) =>
      median(runs.map((arrivals) => arrivals.get(stage)?.lessons ?? Infinity));
    return {
      stage,
      facts: length,
      lessons: {
        quick: lessonsOf(quick),
        typical: lessonsOf(typical),
        veteran: lessonsOf(veteran),
      },
      knownRecall: mean(
        [...quick, ...typical, ...veteran].flatMap((one) => one.get(stage)?.recalls ?? []),
      ),
    };
  });
}
