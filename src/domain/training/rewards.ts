import { daysBetween } from '../days.ts';
import { inOrder, type Answer, type Outcome } from './answer.ts';

/** Effort earns points, and nothing takes any away. The team board's function has the same table. */
const POINTS: Record<Outcome, number> = { shown: 1, wrong: 2, right: 5 };

/** A weekend off does not end a streak. */
export const DAYS_OFF_FORGIVEN = 2;

export const pointsOf = (log: Answer[]) =>
  log.reduce((sum, { outcome }) => sum + POINTS[outcome], 0);

/** A streak counts days with an answer. */
export function streakOf(log: Answer[], today: string): { current: number; best: number } {
  const days = [
    ...new Set(log.filter(({ outcome }) => outcome !== 'shown').map(({ day }) => day)),
  ].sort();
  const isUnbroken = (from: string | undefined, to: string) =>
    from !== undefined && daysBetween(from, to) <= DAYS_OFF_FORGIVEN + 1;

  let [run, best] = [0, 0];
  for (const [index, day] of days.entries()) {
    run = isUnbroken(days[index - 1], day) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  return { current: isUnbroken(days.at(-1), today) ? run : 0, best };
}

/** Facts that were missed one day and answered rightly on a later one. */
function comebacks(log: Answer[]): number {
  const missedOn = new Map<string, string>();
  const mended = new Set<string>();
  for (const { fact, outcome, day } of inOrder(log)) {
    if (outcome === 'wrong') missedOn.set(fact, day);
    else if (outcome === 'right' && (missedOn.get(fact) ?? day) < day) mended.add(fact);
  }
  return mended.size;
}

/** Each comes from the log alone, so a badge that is earned is never lost. */
export function badgesOf(log: Answer[], today: string) {
  const right = log.filter(({ outcome }) => outcome === 'right');
  const allergenAnswers = right.filter(({ fact }) => fact.endsWith(':allergens')).length;
  const { best } = streakOf(log, today);
  return [
    { name: 'First shift', how: 'Answer 5 questions rightly', isEarned: right.length >= 5 },
    { name: 'Regular', how: 'A streak of 3 days', isEarned: best >= 3 },
    { name: 'Safe hands', how: '25 right allergen answers', isEarned: allergenAnswers >= 25 },
    { name: 'Comeback', how: 'Turn 10 misses into right answers', isEarned: comebacks(log) >= 10 },
    { name: 'Full week', how: 'A streak of 7 days', isEarned: best >= 7 },
    { name: 'Old hand', how: '2,500 points', isEarned: pointsOf(log) >= 2500 },
  ];
}
