// `/api/teamProgress` was released with ready meaning the whole menu. Its first fields keep that
// meaning, and the estimate that went with it. No screen shows them.
import { addDays, daysBetween } from '../days.ts';
import { sectionOf } from '../menu/item.ts';
import { DAYS_TO_KNOW } from './fact-record.ts';
import { DAYS_PER_LESSON, statusOf, type Status } from './pace.ts';
import { progressOf, type Progress, type Scheduled } from './progress.ts';
import { byAllergen, DEFAULT_DAYS, isKnown, READY_SHARE, tally, type Tally } from './readiness.ts';
import { NOTHING_STUDIED, type StudyState } from './study-state.ts';
import type { Training } from './training.ts';

export interface WholeMenuReport {
  status: Status;
  allergens: Tally;
  rest: Tally;
  sections: (Tally & { name: string })[];
  readyBy: string;
  /** At the least. */
  lessonsLeft: number;
}

const LEAST_RECALL = 0.75;

export function wholeMenuReadiness(progress: Progress, today: string) {
  const { facts, records } = progress;
  const known = new Set(
    facts
      .filter(({ key }) => (records.get(key)?.rightDays ?? 0) >= DAYS_TO_KNOW)
      .flatMap((fact) => (isKnown(progress, fact, today, LEAST_RECALL) ? fact.key : [])),
  );
  const groups = byAllergen(facts);
  const [allergens, rest] = [tally(groups.allergens, known), tally(groups.rest, known)];
  const isReady =
    facts.length > 0 &&
    allergens.known === allergens.total &&
    rest.known >= READY_SHARE * rest.total;
  return { known, allergens, rest, isReady };
}

const FACTS_A_LESSON = 14;

/** For a fact that is new, met, or right once: its share of the work, and the lessons that it spans. */
const STEPS = [
  { work: 1, lessons: 2 },
  { work: 0.75, lessons: 2 },
  { work: 0.4, lessons: 1 },
] as const;

function quickLessons({ facts, records }: Progress, known: Set<string>): number {
  function stepOf({ key }: Scheduled) {
    const record = records.get(key);
    return STEPS[record ? (record.rightDays > 0 ? 2 : 1) : 0];
  }
  const steps = facts.filter(({ key }) => !known.has(key)).map(stepOf);
  const work = steps.reduce((sum, step) => sum + step.work, 0);
  const span = steps.reduce((longest, { lessons }) => Math.max(longest, lessons), 0);
  return span + Math.round(work / FACTS_A_LESSON);
}

interface Person {
  study: StudyState;
  startedOn: string;
  lastStudiedOn: string | null;
}

export function wholeMenuReporter({ facts, today, restaurantDate }: Training) {
  const forNewcomer = quickLessons(progressOf(facts, NOTHING_STUDIED), new Set());
  const daysAllowed = Math.max(DEFAULT_DAYS, Math.ceil(forNewcomer * DAYS_PER_LESSON));

  return ({ study, startedOn, lastStudiedOn }: Person): WholeMenuReport => {
    const progress = progressOf(facts, study);
    const { known, allergens, rest, isReady } = wholeMenuReadiness(progress, today);
    const readyBy =
      restaurantDate !== null && restaurantDate >= startedOn
        ? restaurantDate
        : addDays(startedOn, daysAllowed - 1);
    const lessonsLeft = isReady ? 0 : quickLessons(progress, known);
    const isLate = lessonsLeft > daysBetween(today, readyBy) + Number(lastStudiedOn !== today);
    // A component has no section. It counts among the allergens.
    const onTheMenu = progress.facts.filter(({ item }) => !item.component);
    return {
      status: statusOf({ isReady, isLate, today, lastStudiedOn }),
      allergens,
      rest,
      sections: [...Map.groupBy(onTheMenu, ({ item }) => sectionOf(item))].map(([name, own]) => ({
        name,
        ...tally(own, known),
      })),
      readyBy,
      lessonsLeft,
    };
  };
}
