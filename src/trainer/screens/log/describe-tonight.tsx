import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { LogEntry } from '../../api/log-entry.ts';

/** What `who` did to tonight's briefing. Nothing for an entry of another kind. */
export function describeTonight({ action, context }: LogEntry, who: ReactNode): ReactNode {
  const { name, note, isForToday } = context;
  switch (action) {
    case 'item.sold_out':
      return isForToday ? (
        <Trans>
          {who} marked {name} sold out for the day
        </Trans>
      ) : (
        <Trans>
          {who} marked {name} sold out
        </Trans>
      );
    case 'item.low':
      return isForToday ? (
        <Trans>
          {who} marked {name} running low for the day
        </Trans>
      ) : (
        <Trans>
          {who} marked {name} running low
        </Trans>
      );
    case 'item.back':
      return (
        <Trans>
          {who} put {name} back on
        </Trans>
      );
    case 'special.back':
      return (
        <Trans>
          {who} brought back the special {name}
        </Trans>
      );
    case 'special.ended':
      return (
        <Trans>
          {who} took off the special {name}
        </Trans>
      );
    case 'special.kept':
      return (
        <Trans>
          {who} kept the special {name} past its day
        </Trans>
      );
    case 'special.unkept':
      return (
        <Trans>
          {who} set the special {name} to end with the day
        </Trans>
      );
    case 'briefing.pushed':
      return (
        <Trans>
          {who} asked staff to push {name}
        </Trans>
      );
    case 'briefing.unpushed':
      return (
        <Trans>
          {who} stopped pushing {name}
        </Trans>
      );
    case 'briefing.note':
      return note ? (
        <Trans>
          {who} wrote the day’s note: “{note}”
        </Trans>
      ) : (
        <Trans>{who} cleared the day’s note</Trans>
      );
    default:
      return undefined;
  }
}
