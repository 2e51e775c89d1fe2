import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { addDays, isDay } from '../../../domain/days.ts';
import { fullName, toldApart } from '../../../domain/team/member.ts';
import { toCsv, type CsvColumns } from '../../../lib/csv.ts';
import { download } from '../../../lib/download.ts';
import { fetchStudyTime, type StudyDay } from '../../api/study-time.ts';
import { TextField } from '../../../ui/field.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';

const minutesOf = (days: StudyDay[]) =>
  Math.round(days.reduce((sum, { activeMs }) => sum + activeMs, 0) / 600) / 100;

function totalsOf(days: StudyDay[]) {
  const totals = [...Map.groupBy(days, ({ email }) => email)].flatMap(([email, theirs]) =>
    theirs[0] ? { name: fullName(theirs[0]), email, minutes: minutesOf(theirs).toFixed(1) } : [],
  );
  return toldApart(totals);
}

/** Payroll reads these headings, so they are the same in every language. */
const columns: CsvColumns<StudyDay> = {
  'First name': ({ firstName }) => firstName,
  'Last name': ({ lastName }) => lastName,
  Email: ({ email }) => email,
  Day: ({ day }) => day,
  'Active minutes': (day) => minutesOf([day]),
};

export function StudyTimeScreen() {
  const { restaurant, today } = useRestaurant();
  const [from, setFrom] = useState(addDays(today, -13));
  const [to, setTo] = useState(today);
  const isValid = isDay(from) && isDay(to) && from <= to;
  const query = useQuery({
    queryKey: ['study time', restaurant.id, from, to],
    queryFn: () => fetchStudyTime(restaurant.id, from, to),
    enabled: isValid,
  });
  const days = query.data ?? [];
  const save = () =>
    download(
      new Blob([toCsv({ ...columns, Restaurant: () => restaurant.name }, days)], {
        type: 'text/csv;charset=utf-8',
      }),
      `${restaurant.name} study time ${from} to ${to}.csv`,
    );

  return (
    <Screen title={t`Study time`}>
      <p>
        <Trans>
          Study that you assign may be paid time. This counts while a lesson is on the screen, up to
          a minute for each card or question, and never for longer than the lesson lasted. A lesson
          taken offline appears once that phone reconnects.
        </Trans>
      </p>
      <div className="field-grid pair">
        <TextField
          name="from"
          label={t({ message: 'From', context: 'The first day' })}
          type="date"
          value={from}
          onChange={({ target }) => setFrom(target.value)}
        />
        <TextField
          name="to"
          label={t({ message: 'To', context: 'The last day' })}
          type="date"
          value={to}
          onChange={({ target }) => setTo(target.value)}
        />
      </div>
      {!isValid && (
        <p role="alert" className="field-error">
          {t`Choose two dates, the earlier first.`}
        </p>
      )}
      {query.isLoading && <p role="status">{t`Loading...`}</p>}
      {query.isError && <LoadFailure failure={t`We couldn’t load the study time.`} query={query} />}
      {query.isSuccess && days.length === 0 && (
        <p role="status">{t`Nobody studied on these days.`}</p>
      )}
      {days.length > 0 && (
        <>
          <p>
            <button type="button" className="button" onClick={save}>
              {t`Export CSV, by person and day`}
            </button>
          </p>
          <ul className="plain-list rows">
            {totalsOf(days).map(({ name, email, minutes }) => (
              <li key={email}>
                <span className="row-text">{name}</span>
                {t`${minutes} min`}
              </li>
            ))}
          </ul>
        </>
      )}
    </Screen>
  );
}
