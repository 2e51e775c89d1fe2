import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import { timeIn } from '../../../domain/reminders/hours.ts';
import { dismissReminderInvitation } from '../../api/reminders.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { PushInvitation } from '../../ui/push-invitation.tsx';
import { choiceInWords, ReminderForm, useOwnReminders } from '../../ui/reminder-form.tsx';
import css from '../../ui/styles/reminders.css?inline';

/** Asks once, of someone who has just shown that they have ten minutes at this hour. */
export function ReminderInvitation() {
  const { restaurant, now } = useRestaurant();
  const saved = useOwnReminders().data;
  const [answer, setAnswer] = useState<'chosen' | 'dismissed'>();
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that had the focus is gone.
  useEffect(() => {
    if (answer) (heading.current ?? document.getElementById('milestone-heading'))?.focus();
  }, [answer]);

  const isOffered = saved?.hours.some((one) => one.id === restaurant.id && one.sendsReminders);
  if (!saved || !isOffered || answer === 'dismissed' || (saved.wasInvited && !answer)) return null;

  function dismiss() {
    setAnswer('dismissed');
    // If this is lost, they are asked after their next lesson.
    dismissReminderInvitation().catch(() => undefined);
  }

  return (
    <section className="panel stack reminder-invitation">
      <style>{css}</style>
      <h2 ref={heading} tabIndex={-1}>
        {answer ? choiceInWords(saved) : t`Want a reminder for the next one?`}
      </h2>
      <p className="small">
        {t`At most one a day, and none once your lesson is done. Change it under Account.`}
      </p>
      {answer ? (
        Boolean(saved.days?.length) && <PushInvitation />
      ) : (
        <ReminderForm
          saved={saved}
          suggestedTime={timeIn(restaurant.timeZone, now)}
          isFolded
          onSaved={() => setAnswer('chosen')}
          actions={() => (
            <button type="button" className="button secondary" onClick={dismiss}>
              {t`No thanks`}
            </button>
          )}
        />
      )}
    </section>
  );
}
