import type { Answer, Outcome } from './answer.ts';

/** Effort earns points, and nothing takes any away. The team board's function has the same table. */
const POINTS: Record<Outcome, number> = { shown: 1, wrong: 2, right: 5 };

/** Two restaurants' calendars can be a day apart. */
const LATEST_DAYS_KEPT = 2;

/** What a person's answers add up to, in whatever order they come. They outlast the items. */
export interface Totals {
  answers: number;
  points: number;
  rightAnswers: number;
  rightAllergenAnswers: number;
  /** The last days of study with their points, the latest first. */
  latestDays: [day: string, points: number][];
  /** For each month, a bit for each day with a question answered. A year takes 250 bytes. */
  answeredDays: Record<string, number>;
}

export const NO_TOTALS: Totals = {
  answers: 0,
  points: 0,
  rightAnswers: 0,
  rightAllergenAnswers: 0,
  latestDays: [],
  answeredDays: {},
};

export function totalsAfter(answers: Answer[], before: Totals): Totals {
  const totals = { ...before, answeredDays: { ...before.answeredDays } };
  const pointsByDay = new Map(before.latestDays);
  for (const { fact, outcome, day } of answers) {
    totals.answers += 1;
    totals.points += POINTS[outcome];
    pointsByDay.set(day, (pointsByDay.get(day) ?? 0) + POINTS[outcome]);
    if (outcome === 'shown') continue;

    const month = day.slice(0, 7);
    totals.answeredDays[month] = (totals.answeredDays[month] ?? 0) | bitOf(Number(day.slice(8)));
    totals.rightAnswers += Number(outcome === 'right');
    totals.rightAllergenAnswers += Number(outcome === 'right' && fact.endsWith(':allergens'));
  }
  const latestFirst = [...pointsByDay].sort(([a], [b]) => (a < b ? 1 : -1));
  return { ...totals, latestDays: latestFirst.slice(0, LATEST_DAYS_KEPT) };
}

/** The points say how many, since every answer that is not right or wrong is a card. */
export const wrongAnswers = ({ answers, points, rightAnswers }: Totals) =>
  (points - answers * POINTS.shown - rightAnswers * (POINTS.right - POINTS.shown)) /
  (POINTS.wrong - POINTS.shown);

const bitOf = (date: number) => 1 << (date - 1);

const DATES = Array.from({ length: 31 }, (_, index) => index + 1);

/** The earliest first. */
export const daysAnswered = ({ answeredDays }: Totals): string[] =>
  Object.entries(answeredDays)
    .flatMap(([month, bits]) =>
      DATES.filter((date) => bits & bitOf(date)).map(
        (date) => `${month}-${String(date).padStart(2, '0')}`,
      ),
    )
    .sort();
