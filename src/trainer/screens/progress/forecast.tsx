import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { daysBetween } from '../../../domain/days.ts';
import { lessonsToReach } from '../../../domain/training/forecast.ts';
import { DEFAULT_DAYS } from '../../../domain/training/readiness.ts';
import type { Training } from '../../../domain/training/training.ts';
import { formatDay } from '../../words/format.ts';
import { stageName } from '../../words/stages.ts';

/** Whether a server who starts today can be ready in the days left. */
export function Forecast({
  training: { factsFor, restaurantDate, today },
}: {
  training: Training;
}) {
  const facts = factsFor('server');
  const count = facts.filter(({ stage, isRedundant }) => stage === 1 && !isRedundant).length;
  if (count === 0) return null;

  const { quick, typical, veteran } = lessonsToReach(facts, 1);
  const lastDay = restaurantDate !== null && restaurantDate >= today && restaurantDate;
  const days = lastDay ? daysBetween(today, lastDay) + 1 : DEFAULT_DAYS;
  const stage = stageName('server', 1);

  function verdict(): string {
    const length = plural(days, { one: '# day', other: '# days' });
    const date = lastDay && formatDay(lastDay);
    const period = date ? t`the ${length} to ${date}` : length;
    if (quick > days) return t`${stage} does not fit ${period}.`;
    return typical <= days
      ? t`${stage} fits ${period}.`
      : t`${stage} fits ${period} for a quick learner, but not for everyone.`;
  }

  return (
    <p className={typical <= days ? 'notice success' : 'notice'}>
      <strong>{verdict()}</strong>{' '}
      <Trans>
        For a server it has {plural(count, { one: '# fact', other: '# facts' })}. Starting today, we
        estimate {plural(quick, { one: '# daily lesson', other: '# daily lessons' })} for a quick
        learner, {typical} for a typical one, and {veteran} for someone who has worked the menu.
      </Trans>{' '}
      <Link href="/progress/stages">{t`See each job’s stages`}</Link>
    </p>
  );
}
