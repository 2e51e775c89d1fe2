import { Link } from 'wouter';
import { daysBetween, formatDay } from '../../../domain/days.ts';
import type { Fact } from '../../../domain/training/course.ts';
import { lessonsForNewcomer } from '../../../domain/training/forecast.ts';
import { readyByFor } from '../../../domain/training/readiness.ts';
import { counted } from '../../../domain/wording.ts';
import { useRestaurant } from '../../sync/restaurant.ts';

interface Props {
  facts: Fact[];
  /** On the settings screen: the date as it is typed there. */
  draftDate?: string | null;
}

/** Whether the menu fits the days left, for someone who starts today. */
export function Forecast({ facts, draftDate }: Props) {
  const { restaurant, today } = useRestaurant();
  const { quick, typical } = lessonsForNewcomer(facts, today);
  const readyBy = readyByFor(today, draftDate === undefined ? restaurant.readyBy : draftDate);
  const days = daysBetween(today, readyBy) + 1;
  const period = `the ${counted(days, 'day')} to ${formatDay(readyBy)}`;
  const count = facts.filter(({ isRedundant }) => !isRedundant).length;

  if (count === 0) return null;

  let verdict = `This menu fits ${period}.`;
  if (typical > days) verdict = `This menu fits ${period} only for a quick learner.`;
  if (quick > days) verdict = `This menu does not fit ${period}.`;

  return (
    <p className={typical > days ? 'notice' : 'notice success'}>
      <strong>{verdict}</strong> It has {counted(count, 'fact')}. Starting today, we estimate{' '}
      {counted(quick, 'daily lesson')} for a quick learner and {typical} for a typical one.
      Allergens come first.{' '}
      {draftDate === undefined && typical > days && (
        <Link href="/progress/settings">Move the date, or teach less</Link>
      )}
    </p>
  );
}
