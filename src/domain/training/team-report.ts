import type { Job } from '../team/job.ts';
import { toldApart } from '../team/member.ts';
import { learnerState, type Learner, type LearnerState } from './learner-state.ts';
import type { Status } from './pace.ts';
import type { Tally } from './readiness.ts';
import type { Stage } from './stage-defaults.ts';
import type { Training } from './training.ts';
import { wholeMenuReporter, type WholeMenuReport } from './whole-menu.ts';

export interface Trainee extends Learner {
  id: string;
  name: string;
  email: string;
}

/** A fact that was missed, with the allergens that were wrong if it is known which. */
export interface Miss {
  fact: string;
  missed?: string;
}

/** A person on their job's stages. Ready is the first of them. */
export interface PathReport {
  job: Job;
  status: Status;
  /** The one that they are on, or the last. */
  stage: Stage;
  stages: (Tally & { stage: Stage; learning: number; isReached: boolean })[];
  allergens: Tally;
  /** Of the stages up to theirs. */
  sections: (Tally & { name: string })[];
  lessonsLeft: number;
  /** At their own pace. Null once they are ready. */
  expectedOn: string | null;
  /** The restaurant's date, if it holds for them. */
  goal: string | null;
  /** What has come or changed since they were ready. */
  newThings: number;
  /** The keys of the allergen facts that changed, and that they have yet to get right on two days. */
  allergenChanges: string[];
  /** Not known, or last answered wrongly: allergen changes, any other allergen once they are ready, and then recent misses. */
  weakSpots: Miss[];
}

export interface PersonReport extends WholeMenuReport {
  id: string;
  name: string;
  email: string;
  lastStudiedOn: string | null;
  path: PathReport;
}

export interface TeamReport {
  people: PersonReport[];
  mostMissed: (Miss & { misses: number; asked: number })[];
  /** Facts that changed after someone had met them, and the ids of all who have yet to learn them. */
  changes: { fact: string; waiting: string[] }[];
}

/** How often a team was asked one version of a fact, and missed it. */
export type Misses = TeamReport['mostMissed'][number] & { version: string };

const MOST_MISSED = 10;
const MOST_WEAK_SPOTS = 8;

const counts = ({ known, total }: Tally): Tally => ({ known, total });

function pathOf(state: LearnerState): PathReport {
  const { job, status, stage, stages, lessonsLeft, expectedOn, goal, known, study } = state;
  const toRefresh = state.progress.facts.filter(({ isAllergen }) => isAllergen && state.isReady);
  return {
    job,
    status,
    stage,
    stages: stages.map((one) => ({
      stage: one.stage,
      ...counts(one),
      learning: one.learning,
      isReached: one.isReached,
    })),
    allergens: counts(state.allergens),
    sections: state.sections.map((section) => ({ name: section.name, ...counts(section) })),
    lessonsLeft,
    expectedOn,
    goal,
    newThings: stages[0]?.newFacts.length ?? 0,
    allergenChanges: state.allergenChanges.map(({ key }) => key),
    weakSpots: [...new Set([...state.allergenChanges, ...toRefresh, ...state.misses])]
      .filter(
        ({ key }) => !known.has(key) || state.progress.records.get(key)?.lastOutcome === 'wrong',
      )
      .slice(0, MOST_WEAK_SPOTS)
      .map(({ key }) => ({ fact: key, missed: study.facts.get(key)?.missed ?? undefined })),
  };
}

/** Takes one person at a time, so that a large team's states never have to be in memory together. */
export function teamReporter(training: Training) {
  const people: PersonReport[] = [];
  const changed = new Set<string>();
  const learners: { id: string; toLearn: Set<string> }[] = [];
  const onWholeMenu = wholeMenuReporter(training);

  function add({ id, name, email, ...learner }: Trainee): void {
    const state = learnerState(training, learner);
    const { lastStudiedOn, progress } = state;
    people.push({ id, name, email, ...onWholeMenu(state), lastStudiedOn, path: pathOf(state) });

    const toLearn = progress.facts.filter(({ key }) => !progress.records.get(key)?.wasEverRight);
    learners.push({ id, toLearn: new Set(toLearn.map(({ key }) => key)) });
    for (const { key } of state.unlearnedChanges) changed.add(key);
  }

  function report(recentMisses: Misses[]): TeamReport {
    const versions = new Map(training.facts.map(({ key, version }) => [key, version]));
    return {
      people: toldApart(people).sort((a, b) => a.name.localeCompare(b.name)),
      mostMissed: recentMisses
        .filter(({ fact, version }) => version === versions.get(fact))
        .sort((a, b) => b.misses - a.misses || a.asked - b.asked)
        .slice(0, MOST_MISSED)
        .map(({ fact, misses, asked, missed }) => ({ fact, misses, asked, missed })),
      changes: [...changed].map((fact) => ({
        fact,
        waiting: learners.filter(({ toLearn }) => toLearn.has(fact)).map(({ id }) => id),
      })),
    };
  }

  return { add, report };
}
