import { toldApart } from '../team/member.ts';
import { learnerState, type Learner, type Status } from './learner-state.ts';
import type { Tally } from './readiness.ts';
import type { Training } from './training.ts';

export interface Trainee extends Learner {
  id: string;
  name: string;
  email: string;
}

export interface PersonReport {
  id: string;
  name: string;
  email: string;
  status: Status;
  allergens: Tally;
  rest: Tally;
  sections: (Tally & { name: string })[];
  lastStudiedOn: string | null;
  readyBy: string;
  /** At the least. */
  lessonsLeft: number;
}

export interface TeamReport {
  people: PersonReport[];
  mostMissed: { fact: string; misses: number; asked: number }[];
  /** Facts that changed after someone had met them, and the ids of all who have yet to learn them. */
  changes: { fact: string; waiting: string[] }[];
}

/** How often a team was asked one version of a fact, and missed it. */
export type Misses = TeamReport['mostMissed'][number] & { version: string };

/** The days whose misses count. */
export const RECENT_DAYS = 14;
const MOST_MISSED = 10;

/** Takes one person at a time, so that a large team's states never have to be in memory together. */
export function teamReporter(training: Training) {
  const people: PersonReport[] = [];
  const changed = new Set<string>();
  const learners: { id: string; toLearn: Set<string> }[] = [];

  function add({ id, name, email, ...learner }: Trainee): void {
    const state = learnerState(training, learner);
    const { allergens, rest, lastStudiedOn, readyBy, lessonsLeft, progress } = state;
    people.push({
      id,
      name,
      email,
      status: state.status,
      allergens: { known: allergens.known, total: allergens.total },
      rest,
      sections: state.sections.map(({ name, known, total }) => ({ name, known, total })),
      lastStudiedOn,
      readyBy,
      lessonsLeft,
    });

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
        .map(({ fact, misses, asked }) => ({ fact, misses, asked })),
      changes: [...changed].map((fact) => ({
        fact,
        waiting: learners.filter(({ toLearn }) => toLearn.has(fact)).map(({ id }) => id),
      })),
    };
  }

  return { add, report };
}
