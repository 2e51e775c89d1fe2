import { daysBetween, restaurantDay } from '../days.ts';
import { sectionOf } from '../menu/item.ts';
import { trackOf, type Job } from '../team/job.ts';
import { toEpochMs } from '../timestamp.ts';
import { itemIdOf } from './answer.ts';
import { paceOf } from './pace.ts';
import { hasUnlearnedChange } from './progress.ts';
import { GRACE_DAYS, meterOf } from './readiness.ts';
import { badgesOf, streakOf } from './rewards.ts';
import type { StagedFact } from './stages.ts';
import { standingOn } from './standing.ts';
import type { StudyState } from './study-state.ts';
import type { Training } from './training.ts';

export interface Learner {
  joinedAt: string;
  job: Job;
  knewMenuAt: string | null;
  stagesReached: Record<string, number>;
  study: StudyState;
}

/** The days whose misses count. */
export const RECENT_DAYS = 14;

/** All that any screen says about a person, on their own phone or their manager's. */
export function learnerState(training: Training, learner: Learner) {
  const { today } = training;
  const { job, study } = learner;
  const { totals } = study;
  const track = trackOf(job);
  const facts = training.factsFor(track);
  const standing = standingOn(
    facts,
    study,
    today,
    (stage) => learner.stagesReached[`${training.restaurantId} ${track} ${stage}`],
  );
  const { progress, known, stages } = standing;
  const startedOn = startOf(training, learner);
  const isVeteran = learner.knewMenuAt !== null;
  const streak = streakOf(totals, today);

  /** The one that they are on, or the last. */
  const stage = (stages.find(({ isReached }) => !isReached) ?? stages.at(-1))?.stage ?? 1;
  const meter = (some: StagedFact[]) => meterOf(some, progress, known);
  // A component has no section. It counts among the allergens.
  const inReach = progress.facts.filter((fact) => fact.stage <= stage && !fact.item.component);

  return {
    ...standing,
    ...paceOf({ ...standing, isVeteran, totals, startedOn }, training.restaurantDate),
    study,
    job,
    track,
    stage,
    startedOn,
    knewMenuAt: knewMenuAt(learner),
    allergens: meter(progress.facts.filter(({ isAllergen }) => isAllergen)),
    sections: [...Map.groupBy(inReach, ({ item }) => sectionOf(item))].map(([name, own]) => ({
      name,
      ...meter(own),
    })),
    unlearnedChanges: progress.facts.filter((fact) => hasUnlearnedChange(progress, fact)),
    /** One right answer does not end these: an allergen takes two days. */
    allergenChanges: progress.facts.filter((fact) => {
      const metOn = progress.records.get(fact.key)?.introducedOn ?? today;
      const isRecent =
        progress.formerVersions.has(fact.key) && daysBetween(metOn, today) <= GRACE_DAYS;
      return (
        fact.isAllergen && !known.has(fact.key) && (isRecent || hasUnlearnedChange(progress, fact))
      );
    }),
    misses: recentMisses(standing, study),
    doneToday: facts.reduce((count, { key }) => {
      const state = study.facts.get(key);
      return count + ((state?.lastDay ?? '') >= today ? (state?.timesOnLastDay ?? 0) : 0);
    }, 0),
    answerCount: totals.answers,
    points: totals.points,
    pointsToday: new Map(totals.latestDays).get(today) ?? 0,
    streak: streak.current,
    badges: badgesOf(study, streak.best),
  };
}

export type LearnerState = ReturnType<typeof learnerState>;

/** The weakest first: what is still not known, allergens, and what was missed on most days running. */
function recentMisses(
  { progress, known, today }: ReturnType<typeof standingOn<StagedFact>>,
  study: StudyState,
): StagedFact[] {
  const weakness = ({ key, isAllergen }: StagedFact) =>
    100 * Number(!known.has(key)) +
    10 * Number(isAllergen) +
    Math.min(9, progress.records.get(key)?.wrongDays ?? 0);
  return progress.facts
    .filter(({ key }) => {
      const missedOn = progress.records.has(key) && study.facts.get(key)?.missedOn;
      return missedOn && daysBetween(missedOn, today) < RECENT_DAYS;
    })
    .sort((a, b) => weakness(b) - weakness(a));
}

/** Their word covers the menu as it was when they gave it, or at their first answer if that came later. */
function knewMenuAt({ knewMenuAt: saidAt, study }: Learner): number | null {
  if (saidAt === null) return null;
  let firstAt = Infinity;
  for (const { times } of study.facts.values()) firstAt = Math.min(firstAt, times[0] ?? Infinity);
  return Math.max(toEpochMs(saidAt), firstAt);
}

/** A person's days count from when they were on the team and it had a menu. */
function startOf({ timeZone, openedOn, servedIds }: Training, { joinedAt, study }: Learner) {
  const joinedOn = restaurantDay(timeZone, toEpochMs(joinedAt));
  let start = joinedOn > openedOn ? joinedOn : openedOn;
  for (const [key, { firstDay }] of study.facts)
    if (firstDay !== null && firstDay < start && servedIds.has(itemIdOf(key))) start = firstDay;
  return start;
}
