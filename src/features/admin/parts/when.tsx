import { toEpochMs } from '../../../domain/timestamp.ts';
import { site } from '../../../site.ts';

const date = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: site.timeZone });
const clock = new Intl.DateTimeFormat('en-US', {
  hour: 'numeric',
  minute: '2-digit',
  timeZoneName: 'short',
  timeZone: site.timeZone,
});

export function When({ at }: { at: string | number }) {
  const time = typeof at === 'string' ? toEpochMs(at) : at;
  return (
    <time dateTime={new Date(time).toISOString()}>
      <span className="nowrap">{date.format(time)}</span>{' '}
      <span className="small nowrap">{clock.format(time)}</span>
    </time>
  );
}
