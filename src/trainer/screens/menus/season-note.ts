import { t } from '@lingui/core/macro';
import type { Season } from '../../../domain/menu/item.ts';
import { formatDay } from '../../words/format.ts';

/** Empty for what is served all year. */
export function seasonNote({ startsOn, endsOn }: Season, today: string): string {
  const firstDay = startsOn ? formatDay(startsOn) : '';
  const lastDay = endsOn ? formatDay(endsOn) : '';
  if (endsOn && endsOn < today) return t`Ended ${lastDay}`;
  if (startsOn && startsOn > today) return t`Starts ${firstDay}`;
  return endsOn ? t`Until ${lastDay}` : '';
}
