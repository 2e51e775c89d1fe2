import { t } from '@lingui/core/macro';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { nearestAllowed, type ReminderHours } from '../../domain/reminders/hours.ts';
import { SelectField } from '../../ui/select-field.tsx';
import {
  chooseReminders,
  fetchOwnReminders,
  type OwnReminders,
  type ReminderChoice,
} from '../api/reminders.ts';
import { queryClient } from '../sync/queries.ts';
import { useRestaurant } from '../sync/restaurant.ts';
import { formatTime, openStretches, scheduleOf, weekdayName, WEEKDAYS } from '../words/clock.ts';
import { explainFailure } from '../words/failures.ts';
import { listed } from '../words/format.ts';
import css from './styles/reminders.css?inline';
import { TimeSelect } from './time-select.tsx';
import { Toggles } from './toggles.tsx';

const queryKey = ['own reminders'];

// Only a manager's screens have a provider, so these name the client.
export const useOwnReminders = () =>
  useQuery({ queryKey, queryFn: fetchOwnReminders }, queryClient);

/** What they have chosen, as it will really happen. */
export function choiceInWords({ days, time, restaurantId, hours }: OwnReminders): string {
  if (!days || !time) return t`You have no reminders yet. A manager can still nudge you.`;
  if (days.length === 0) return t`You get no reminders, and a manager cannot nudge you.`;
  const own = hours.find(({ id }) => id === restaurantId);
  if (own?.sendsReminders === false) return t`Your reminders are paused by your restaurant.`;
  const at = formatTime((own && nearestAllowed(own, time)) ?? time);
  const weekdays = listed(days.map(weekdayName));
  return days.length === WEEKDAYS.length
    ? t`Your reminder: every day, ${at}`
    : t`Your reminder: ${weekdays}, ${at}`;
}

function caveatOn(hours: ReminderHours, time: string, restaurant: string): string | undefined {
  if (!hours.sendsReminders)
    return t`${restaurant} has turned reminders off. Your choice is kept for when they come back on.`;
  const nearest = nearestAllowed(hours, time) ?? time;
  const [instead, open] = [formatTime(nearest), listed(openStretches(hours))];
  if (nearest === time)
    return time < '04:00' ? t`After midnight counts as the night of the day you tick.` : undefined;
  return hours.remindersFrom === null
    ? t`That is in quiet hours, so yours will come at ${instead} instead.`
    : t`${restaurant} sends reminders only in set hours (${open}), so yours will come at ${instead} instead.`;
}

interface Props {
  saved: OwnReminders;
  /** For someone who has not chosen. It is moved into the restaurant's hours. */
  suggestedTime: string;
  /** Keeps the days and the time behind one line, so that the buttons stay in view on a phone. */
  isFolded?: boolean;
  onSaved?: () => void;
  /** Beside the button that saves. */
  actions: (chooseNone: () => void) => ReactNode;
}

export function ReminderForm({ saved, suggestedTime, isFolded, onSaved, actions }: Props) {
  const { workspace, restaurant: here } = useRestaurant();
  const hoursAt = (restaurant: string) => saved.hours.find(({ id }) => id === restaurant);
  const [choice, setChoice] = useState((): ReminderChoice => {
    const restaurantId = saved.restaurantId ?? here.id;
    const hours = hoursAt(restaurantId);
    const time = saved.time ?? (hours && nearestAllowed(hours, suggestedTime)) ?? suggestedTime;
    return { restaurantId, time, days: saved.days?.length ? saved.days : WEEKDAYS };
  });
  const saving = useMutation(
    {
      mutationFn: chooseReminders,
      async onSuccess(_, chosen) {
        await queryClient.cancelQueries({ queryKey });
        queryClient.setQueryData(queryKey, { ...saved, ...chosen, wasInvited: true });
        onSaved?.();
      },
    },
    queryClient,
  );
  function edit(changes: Partial<ReminderChoice>) {
    setChoice({ ...choice, ...changes });
    if (!saving.isPending) saving.reset();
  }
  const save = (chosen: ReminderChoice) => void (saving.isPending || saving.mutate(chosen));

  const { restaurantId, days, time } = choice;
  const hours = hoursAt(restaurantId);
  const { name } = workspace.restaurants.find(({ id }) => id === restaurantId) ?? here;
  const caveat = hours && caveatOn(hours, time, name);
  const isOn = Boolean(saved.days?.length);

  const fields = (
    <>
      <Toggles
        legend={t`Days`}
        className="weekdays"
        options={WEEKDAYS.map((day) => [String(day), weekdayName(day)] as const)}
        chosen={days.map(String)}
        onChange={(chosen) => edit({ days: chosen.map(Number) })}
      />
      <div className="field-grid">
        <TimeSelect
          name="reminderTime"
          label={t`Time of day`}
          value={time}
          onChange={(chosen) => edit({ time: chosen })}
        />
        {workspace.restaurants.length > 1 && (
          <SelectField
            name="reminderRestaurant"
            label={t`By the clock and lesson of`}
            options={workspace.restaurants.map((one) => [one.id, one.name])}
            value={restaurantId}
            onChange={({ target }) => edit({ restaurantId: target.value })}
          />
        )}
      </div>
    </>
  );

  return (
    <form
      className="stack form reminder-form"
      aria-label={t`Your reminder`}
      onSubmit={(event) => {
        event.preventDefault();
        save(choice);
      }}
    >
      <style>{css}</style>
      {isFolded ? (
        <details className="disclosure">
          <summary>{days.length > 0 ? scheduleOf(days, time) : t`No reminders or nudges`}</summary>
          <div className="stack">{fields}</div>
        </details>
      ) : (
        fields
      )}
      {caveat && (
        <p role="status" className="notice">
          {caveat}
        </p>
      )}
      {saving.error && (
        <p role="alert" className="notice error">
          {explainFailure(saving.error)}
        </p>
      )}
      <div className="cluster form-actions">
        <button type="submit" className="button" aria-disabled={saving.isPending || undefined}>
          {saving.isPending
            ? t`Saving…`
            : isOn || days.length === 0
              ? t`Save reminder`
              : t`Remind me`}
        </button>
        {actions(() => save({ ...choice, days: [] }))}
        {saving.isSuccess && <span role="status">{t`Saved.`}</span>}
      </div>
    </form>
  );
}
