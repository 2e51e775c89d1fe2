import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import type { ReminderHours } from '../../../domain/reminders/hours.ts';
import { goesOut, needsNudge, type NudgeOutlook } from '../../../domain/reminders/nudge.ts';
import type { PersonReport } from '../../../domain/training/team-report.ts';
import { nudge } from '../../api/reminders.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';
import { useTeamReminders } from '../../ui/manager/use-team-reminders.ts';
import { openStretches } from '../../words/clock.ts';
import { listed } from '../../words/format.ts';

function inWords(outlook: NudgeOutlook, hours?: ReminderHours): string {
  const open = hours ? listed(openStretches(hours), 'disjunction') : '…';
  switch (outlook) {
    case 'push':
      return t`A nudge is on its way to their phone.`;
    case 'mail':
      return t`A nudge is on its way by email.`;
    case 'nudged':
      return t`Already nudged today.`;
    case 'reminded':
      return t`No nudge: they have had today’s reminder.`;
    case 'studying':
      return t`No nudge: they have started again.`;
    case 'off':
      return t`No nudge: reminders are off at this restaurant.`;
    case 'declined':
      return t`No nudge: they chose no reminders. Talk to them in person.`;
    case 'unreachable':
      return t`No nudge: their notifications and this email are off. Talk to them in person.`;
    case 'no_lessons':
      return t`No nudge: the menu has nothing to learn.`;
    case 'quiet':
      return t`No nudge in quiet hours. Try again ${open}`;
    case 'outside_hours':
      return t`No nudge outside the set hours. Try again ${open}`;
  }
}

/** Gives, for any of these people who has stopped or not started, a button or the reason for none. */
export function useNudges(people: PersonReport[]): (person: PersonReport) => ReactNode {
  const me = useRestaurant().workspace.member.id;
  const isOffered = ({ id, path }: PersonReport) => id !== me && needsNudge(path.status);
  const { data, dataUpdatedAt, isPending, refetch } = useTeamReminders(people.some(isOffered));
  const outlooks = new Map(data?.people.map(({ id, nudge }) => [id, nudge]));
  return (person) =>
    isOffered(person) &&
    !isPending && (
      <Nudge
        key={person.id}
        person={person}
        outlook={outlooks.get(person.id)}
        fetchedAt={dataUpdatedAt}
        hours={data?.hours}
        onAnswer={refetch}
      />
    );
}

interface Props {
  person: PersonReport;
  /** Undefined when it could not be fetched. Pressing the button then finds out. */
  outlook?: NudgeOutlook;
  fetchedAt: number;
  hours?: ReminderHours;
  onAnswer: () => Promise<unknown>;
}

function Nudge({ person, outlook, fetchedAt, hours, onAnswer }: Props) {
  const { restaurant } = useRestaurant();
  const sending = useMutation({
    mutationFn: () => nudge(restaurant.id, person.id),
    onSuccess: onAnswer,
  });
  const obstacle = outlook && !goesOut(outlook) ? outlook : undefined;
  // An answer stands until the outlook moves on, as when quiet hours end or the day turns.
  const hasMovedOn = !obstacle && fetchedAt > sending.submittedAt;
  const answer = hasMovedOn ? undefined : sending.data;
  const said = sending.isPending ? undefined : (answer ?? obstacle);
  const note = useRef<HTMLParagraphElement>(null);
  // The button that had the focus is gone.
  useEffect(() => {
    if (answer) note.current?.focus({ preventScroll: true });
  }, [answer]);

  if (said) {
    return (
      <p ref={note} tabIndex={-1} className={`nudge ${goesOut(said) ? 'notice success' : 'small'}`}>
        {inWords(said, hours)}
      </p>
    );
  }
  return (
    <div className="nudge stack">
      <p>
        <button
          type="button"
          className="button secondary compact"
          aria-disabled={sending.isPending || undefined}
          onClick={() => sending.isPending || sending.mutate()}
        >
          {sending.isPending ? t`Sending…` : t`Nudge`}
          <span className="visually-hidden">: {person.name}</span>
        </button>
      </p>
      <SaveFailure error={sending.error} />
    </div>
  );
}
