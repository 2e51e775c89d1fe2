import { addDays, daysBetween } from '../days.ts';
import { sectionOf } from '../menu/item.ts';
import { toldApart } from '../team/member.ts';
import type { Answer } from './answer.ts';
import type { Fact } from './course.ts';
import { expectedDates, lessonsLeft } from './forecast.ts';
import { hasUnlearnedChange, progressOf, type Progress } from './progress.ts';
import { readiness, tally, type Tally } from './readiness.ts';
import { DAYS_OFF_FORGIVEN } from './rewards.ts';

export const STANDINGS = ['ready', 'on-track', 'behind', 'stopped', 'not-started'] as const;

export interface Trainee {
  id: string;
  name: string;
  email: string;
  startedOn: string;
  log: Answer[];
}

export interface PersonReport {
  id: string;
  name: string;
  email: string;
  standing: (typeof STANDINGS)[number];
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

const RECENT_DAYS = 14;
const MOST_MISSED = 10;

function sectionTallies(progress: Progress<Fact>, today: string) {
  const sections = Map.groupBy(progress.facts, ({ item }) => sectionOf(item));
  return [...sections].map(([name, facts]) => ({ name, ...tally(progress, facts, today) }));
}

/** Takes one person at a time, so that a large team's logs never have to be in memory together. */
export function teamReporter(facts: Fact[], today: string, restaurantDate: string | null) {
  const versions = new Map(facts.map(({ key, version }) => [key, version]));
  const dateFor = expectedDates(facts, today, restaurantDate);
  const recentFrom = addDays(today, -RECENT_DAYS);
  const people: PersonReport[] = [];
  const asked = new Map<string, TeamReport['mostMissed'][number]>();
  const changed = new Set<string>();
  const learners: { id: string; toLearn: Set<string> }[] = [];

  function standingOf(person: Omit<PersonReport, 'standing'>): PersonReport['standing'] {
    if (person.lastStudiedOn === null) return 'not-started';
    if (daysBetween(person.lastStudiedOn, today) > DAYS_OFF_FORGIVEN + 1) return 'stopped';
    const daysLeft = daysBetween(today, person.readyBy);
    return person.lessonsLeft > daysLeft + Number(person.lastStudiedOn < today)
      ? 'behind'
      : 'on-track';
  }

  function add({ id, name, email, startedOn, log }: Trainee): void {
    const progress = progressOf(facts, log);
    const { allergens, rest, isReady } = readiness(progress, today);
    const person = {
      id,
      name,
      email,
      allergens,
      rest,
      sections: sectionTallies(progress, today),
      lastStudiedOn: log.reduce((last, { day }) => (day > last ? day : last), '') || null,
      readyBy: dateFor(startedOn),
      lessonsLeft: lessonsLeft(progress, today).quick,
    };
    people.push({ ...person, standing: isReady ? 'ready' : standingOf(person) });

    for (const { fact, version, outcome, day } of log) {
      if (outcome === 'shown' || day <= recentFrom || version !== versions.get(fact)) continue;
      const { misses = 0, asked: times = 0 } = asked.get(fact) ?? {};
      asked.set(fact, { fact, misses: misses + Number(outcome === 'wrong'), asked: times + 1 });
    }

    const toLearn = progress.facts.filter(({ key }) => !progress.records.get(key)?.wasEverRight);
    learners.push({ id, toLearn: new Set(toLearn.map(({ key }) => key)) });
    for (const fact of toLearn) if (hasUnlearnedChange(progress, fact)) changed.add(fact.key);
  }

  const report = (): TeamReport => ({
    people: toldApart(people).sort((a, b) => a.name.localeCompare(b.name)),
    mostMissed: [...asked.values()]
      .filter(({ misses }) => misses > 0)
      .sort((a, b) => b.misses - a.misses || a.asked - b.asked)
      .slice(0, MOST_MISSED),
    changes: [...changed].map((fact) => ({
      fact,
      waiting: learners.filter(({ toLearn }) => toLearn.has(fact)).map(({ id }) => id),
    })),
  });

  return { add, report };
}
