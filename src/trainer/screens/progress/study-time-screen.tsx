import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import * as z from 'zod/mini';
import { addDays, isDay } from '../../../domain/days.ts';
import { fullName, toldApart } from '../../../domain/team/member.ts';
import { toCsv, type CsvColumns } from '../../../lib/csv.ts';
import { download } from '../../../lib/download.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { row } from '../../../domain/rows.ts';
import { TextField } from '../../../ui/field.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';

const daysSchema = z.array(
  row({
    firstName: z.string(),
    lastName: z.string(),
    email: z.string(),
    day: z.string(),
    activeMs: z.number(),
  }),
);

type StudyDay = z.infer<typeof daysSchema>[number];

const minutesOf = (days: StudyDay[]) =>
  Math.round(days.reduce((sum, { activeMs }) => sum + activeMs, 0) / 600) / 100;

function totalsOf(days: StudyDay[]) {
  const totals = [...Map.groupBy(days, ({ email }) => email)].flatMap(([email, theirs]) =>
    theirs[0] ? { name: fullName(theirs[0]), email, minutes: minutesOf(theirs) } : [],
  );
  return toldApart(totals);
}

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
    queryFn: async () =>
      z.parse(
        daysSchema,
        await resultOf(
          supabase.rpc('study_time', { restaurant: restaurant.id, starts_on: from, ends_on: to }),
        ),
      ),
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
    <Screen title="Study time">
      <p>
        Study that you assign may be paid time. This counts while a lesson is on the screen, up to a
        minute for each card or question, and never for longer than the lesson lasted. A lesson
        taken offline appears once that phone reconnects.
      </p>
      <div className="field-grid pair">
        <TextField
          name="from"
          label="From"
          type="date"
          value={from}
          onChange={({ target }) => setFrom(target.value)}
        />
        <TextField
          name="to"
          label="To"
          type="date"
          value={to}
          onChange={({ target }) => setTo(target.value)}
        />
      </div>
      {!isValid && (
        <p role="alert" className="field-error">
          Choose two dates, the earlier first.
        </p>
      )}
      {query.isLoading && <p role="status">Loading...</p>}
      {query.isError && <LoadFailure what="the study time" query={query} />}
      {query.isSuccess && days.length === 0 && <p role="status">Nobody studied on these days.</p>}
      {days.length > 0 && (
        <>
          <p>
            <button type="button" className="button" onClick={save}>
              Export CSV, by person and day
            </button>
          </p>
          <ul className="plain-list rows">
            {totalsOf(days).map(({ name, email, minutes }) => (
              <li key={email}>
                <span className="row-text">{name}</span>
                {minutes.toFixed(1)} min
              </li>
            ))}
          </ul>
        </>
      )}
    </Screen>
  );
}
