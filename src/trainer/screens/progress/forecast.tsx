import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { daysBetween } from '../../../domain/days.ts';
import type { Fact } from '../../../domain/training/course.ts';
import { lessonsForNewcomer } from '../../../domain/training/forecast.ts';
import { DEFAULT_DAYS } from '../../../domain/training/readiness.ts';
import { daysAllowedFor, readyBy } from '../../../domain/training/ready-by.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { formatDay } from '../../words/format.ts';

interface Props {
  facts: Fact[];
  /** On the settings screen: the date as it is typed there. */
  draftDate?: string | null;
}

/** Whether the menu fits the days left, for someone who starts today. */
export function Forecast({ facts, draftDate }: Props) {
  const { restaurant, today } = useRestaurant();
  const count = facts.filter(({ isRedundant }) => !isRedundant).length;
  if (count === 0) return null;

  const { quick, typical } = lessonsForNewcomer(facts);
  const restaurantDate = draftDate === undefined ? restaurant.readyBy : draftDate;
  const lastDay = readyBy(today, { restaurantDate, daysAllowed: daysAllowedFor(facts) });
  const days = daysBetween(today, lastDay) + 1;
  const isExtended = lastDay !== restaurantDate && days > DEFAULT_DAYS;
  const fits = !isExtended && typical <= days;

  function verdict(): string {
    const date = formatDay(lastDay);
    const period = plural(days, { one: '# day', other: '# days' });
    if (isExtended)
      return quick > DEFAULT_DAYS
        ? t`This menu does not fit ${DEFAULT_DAYS} days, so whoever starts today has until ${date}.`
        : t`This menu fits ${DEFAULT_DAYS} days only for a quick learner with no day off, so whoever starts today has until ${date}.`;
    if (quick > days) return t`This menu does not fit the ${period} to ${date}.`;
    return fits
      ? t`This menu fits the ${period} to ${date}.`
      : t`This menu fits the ${period} to ${date} only for a quick learner.`;
  }

  return (
    <p className={fits ? 'notice success' : 'notice'}>
      <strong>{verdict()}</strong>{' '}
      <Trans>
        It has {plural(count, { one: '# fact', other: '# facts' })}. Starting today, we estimate{' '}
        {plural(quick, { one: '# daily lesson', other: '# daily lessons' })} for a quick learner and{' '}
        {typical} for a typical one. Allergens come first.
      </Trans>{' '}
      {draftDate === undefined && !fits && (
        <Link href="/progress/settings">{t`Move the date, or teach less`}</Link>
      )}
    </p>
  );
}
