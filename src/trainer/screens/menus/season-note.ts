import { formatDay } from '../../../domain/days.ts';
import type { Season } from '../../../domain/menu/item.ts';

/** Empty for what is served all year. */
export function seasonNote({ startsOn, endsOn }: Season, today: string): string {
  if (endsOn && endsOn < today) return `Ended ${formatDay(endsOn)}`;
  if (startsOn && startsOn > today) return `Starts ${formatDay(startsOn)}`;
  return endsOn ? `Until ${formatDay(endsOn)}` : '';
}
