import { Plural, Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { trackOf } from '../../../domain/team/job.ts';
import type { LogEntry } from '../../api/log-entry.ts';
import { roleLabel } from '../../words/roles.ts';
import { jobLabel, stageName } from '../../words/stages.ts';
import { describeTonight } from './describe-tonight.tsx';

/** What `who` did. `person` is whom it was done to. */
export function describeEntry(entry: LogEntry, who: ReactNode, person: string): ReactNode {
  const { action, context } = entry;
  const { name, saved = 0, removed = 0, wordingOnly } = context;
  const role = context.role && roleLabel(context.role).toLowerCase();
  const job = context.job && jobLabel(context.job).toLowerCase();
  const stage = context.job && context.stage && stageName(trackOf(context.job), context.stage);
  switch (action) {
    case 'company.renamed':
      return (
        <Trans>
          {who} renamed the company to {name}
        </Trans>
      );
    case 'restaurant.added':
      return (
        <Trans>
          {who} added the restaurant {name}
        </Trans>
      );
    case 'restaurant.changed':
      return (
        <Trans>
          {who} changed the settings of {name}
        </Trans>
      );
    case 'restaurant.deleted':
      return (
        <Trans>
          {who} deleted the restaurant {name}
        </Trans>
      );
    case 'training.changed':
      return <Trans>{who} changed what is taught</Trans>;
    case 'link.made':
      return <Trans>{who} made a new join link</Trans>;
    case 'link.revoked':
      return <Trans>{who} revoked the join link</Trans>;
    case 'member.joined':
      return <Trans>{who} joined the team</Trans>;
    case 'member.left':
      return <Trans>{who} left the team</Trans>;
    case 'member.renamed':
      return <Trans>{who} changed their name</Trans>;
    case 'member.changed':
      return (
        <Trans>
          {who} set {person} as {role}
        </Trans>
      );
    case 'member.job':
      return (
        <Trans>
          {who} changed the job of {person} to {job}
        </Trans>
      );
    case 'member.signed_off':
      return (
        <Trans>
          {who} signed {person} off as {stage}
        </Trans>
      );
    case 'member.deactivated':
      return (
        <Trans>
          {who} deactivated {person}
        </Trans>
      );
    case 'member.reactivated':
      return (
        <Trans>
          {who} reactivated {person}
        </Trans>
      );
    case 'menu.added':
      return (
        <Trans>
          {who} added the menu {name}
        </Trans>
      );
    case 'menu.changed':
      return (
        <Trans>
          {who} changed the name, dates or locations of {name}
        </Trans>
      );
    case 'menu.shared':
      return (
        <Trans>
          {who} changed where {name} is served
        </Trans>
      );
    case 'menu.deleted':
      return (
        <Trans>
          {who} deleted the menu {name}
        </Trans>
      );
    case 'menu.imported':
      return (
        <Trans>
          {who} imported a file into {name}: <Plural value={saved} one="# item" other="# items" />{' '}
          saved, {removed} removed
        </Trans>
      );
    case 'component.added':
    case 'item.added':
      return (
        <Trans>
          {who} added {name}
        </Trans>
      );
    case 'component.changed':
    case 'item.changed':
      if (context.changes?.photo)
        return context.changes.photo[1] ? (
          <Trans>
            {who} gave {name} a new photo
          </Trans>
        ) : (
          <Trans>
            {who} removed the photo of {name}
          </Trans>
        );
      return wordingOnly ? (
        <Trans>
          {who} changed {name}, and said that only the wording changed
        </Trans>
      ) : (
        <Trans>
          {who} changed {name}
        </Trans>
      );
    case 'component.deleted':
    case 'item.deleted':
      return (
        <Trans>
          {who} deleted {name}
        </Trans>
      );
    case 'member.nudged':
      return (
        <Trans>
          {who} nudged {person}
        </Trans>
      );
    case 'reminders.changed':
      return context.sendsReminders ? (
        <Trans>{who} set the hours for reminders</Trans>
      ) : (
        <Trans>{who} turned reminders off</Trans>
      );
    case 'food.tracked':
      return (
        <Trans>
          {who} began to track {name}
        </Trans>
      );
    case 'food.dropped':
      return (
        <Trans>
          {who} stopped tracking {name}
        </Trans>
      );
    default:
      return (
        describeTonight(entry, who) ?? (
          <>
            {who} {action}
          </>
        )
      );
  }
}
