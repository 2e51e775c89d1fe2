import { t } from '@lingui/core/macro';
import { use } from 'react';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { RestaurantContext } from '../../sync/restaurant.ts';
import { choiceInWords, ReminderForm, useOwnReminders } from '../../ui/reminder-form.tsx';

/** Between lunch and dinner. */
const USUAL_TIME = '15:00';

/** Someone who works nowhere has no lesson to be reminded of. */
export const MyReminders = () => use(RestaurantContext) && <Choice />;

function Choice() {
  const query = useOwnReminders();
  const saved = query.data;
  return (
    <section className="part stack">
      <h2>{t`Reminders`}</h2>
      {query.isPending && <p role="status">{t`Loading...`}</p>}
      {query.isError && <LoadFailure failure={t`We couldn’t load your reminders.`} query={query} />}
      {saved && (
        <>
          <p>
            <strong>{choiceInWords(saved)}</strong>
            <br />
            <span className="small">
              {t`At most one a day, and none once your lesson is done. It comes as a notification, or by email if those are off.`}
            </span>
          </p>
          <ReminderForm
            saved={saved}
            suggestedTime={USUAL_TIME}
            actions={(chooseNone) =>
              saved.days?.length !== 0 && (
                <button type="button" className="button secondary" onClick={chooseNone}>
                  {t`No reminders or nudges`}
                </button>
              )
            }
          />
        </>
      )}
    </section>
  );
}
