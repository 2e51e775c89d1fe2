import { t } from '@lingui/core/macro';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { openHours, type ReminderHours } from '../../../domain/reminders/hours.ts';
import { changeReminderHours } from '../../api/reminders.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { Checkbox } from '../../ui/manager/checkbox.tsx';
import { SaveFailure } from '../../ui/manager/save-failure.tsx';
import { TimeSelect } from '../../ui/time-select.tsx';
import { openStretches } from '../../words/clock.ts';
import { listed, locale } from '../../words/format.ts';

/** The hours before dinner service. */
const USUAL_HOURS = { remindersFrom: '14:00', remindersUntil: '17:00' };
const ANY_HOURS = { remindersFrom: null, remindersUntil: null };

/** "Pacific Time". */
const zoneName = (timeZone: string) =>
  new Intl.DateTimeFormat(locale(), { timeZone, timeZoneName: 'longGeneric' })
    .formatToParts()
    .find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;

function summaryOf(hours: ReminderHours, timeZone: string): string {
  if (!hours.sendsReminders) return t`No reminders or nudges go out.`;
  const [first] = openHours(hours);
  if (!first) return t`These hours leave no time for a reminder.`;
  if (first[0] === first[1]) return t`Reminders and nudges can go out at any hour.`;
  const open = listed(openStretches(hours));
  return t`Reminders and nudges can go out ${open} (${timeZone}).`;
}

export function HoursForm({ saved }: { saved: ReminderHours }) {
  const { restaurant } = useRestaurant();
  // Only these are saved, so a colleague's change to the rest stands.
  const [edits, setEdits] = useState<Partial<ReminderHours>>({});
  const hours = { ...saved, ...edits };
  const saving = useMutation({
    mutationFn: (chosen: ReminderHours) =>
      change(changeReminderHours(restaurant.id, saved, chosen)),
  });
  function edit(changes: Partial<ReminderHours>) {
    setEdits({ ...edits, ...changes });
    saving.reset();
  }
  const time = (name: Exclude<keyof ReminderHours, 'sendsReminders'>, label: string) => (
    <TimeSelect
      name={name}
      label={label}
      value={hours[name] ?? ''}
      onChange={(chosen) => edit({ [name]: chosen })}
    />
  );

  return (
    <form
      className="stack form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!saving.isPending) saving.mutate(hours, { onSuccess: () => setEdits({}) });
      }}
    >
      <Checkbox
        checked={hours.sendsReminders}
        onChange={(sendsReminders) => edit({ sendsReminders })}
      >
        {t`Send reminders and nudges`}
      </Checkbox>
      {hours.sendsReminders && (
        <>
          <div>
            <Checkbox
              checked={hours.remindersFrom !== null}
              onChange={(isLimited) => edit(isLimited ? USUAL_HOURS : ANY_HOURS)}
            >
              {t`Only in set hours`}
            </Checkbox>
            <p className="small">
              {t`Study can be paid time. A time outside these hours moves to the nearest one inside, and the person sees that under Account.`}
            </p>
          </div>
          {hours.remindersFrom !== null && (
            <div className="field-grid pair">
              {time('remindersFrom', t`Set hours from`)}
              {time('remindersUntil', t`Set hours until`)}
            </div>
          )}
        </>
      )}
      {/* They silence an allergen change, so they count with reminders off too. */}
      <div className="field-grid pair">
        {time('quietFrom', t`Quiet hours from`)}
        {time('quietUntil', t`Quiet hours until`)}
      </div>
      <p className="notice" aria-live="polite">
        {summaryOf(hours, zoneName(restaurant.timeZone))}{' '}
        {t`Allergen changes are announced whatever you set here, without a sound in quiet hours.`}
      </p>
      <SaveFailure error={saving.error} />
      <div className="cluster form-actions">
        <button type="submit" className="button" aria-disabled={saving.isPending || undefined}>
          {saving.isPending ? t`Saving…` : t`Save`}
        </button>
        <span role="status">{saving.isSuccess && t`Saved.`}</span>
      </div>
    </form>
  );
}
