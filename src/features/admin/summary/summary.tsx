import { useQuery } from '@tanstack/react-query';
import * as z from 'zod/mini';
import { categories, CATEGORY_KEYS } from '../../../domain/assessment/categories.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { site } from '../../../site.ts';
import { ScoreBar } from '../../../ui/score-bar.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { WeeklyChart } from './weekly-chart.tsx';
import './summary.css';

const summarySchema = z.object({
  weeks: z.array(z.object({ start: z.string(), assessments: z.number(), signUps: z.number() })),
  averages: z.record(z.string(), z.number()),
  assessments: z.number(),
  optedIn: z.number(),
  signUps: z.number(),
});

export function Summary() {
  const query = useQuery({
    queryKey: ['summary'],
    queryFn: async () =>
      z.parse(
        summarySchema,
        await resultOf(supabase.rpc('admin_summary', { time_zone: site.timeZone })),
      ),
    staleTime: 60_000,
  });

  if (query.isError) return <LoadFailure what="the summary" query={query} />;
  if (query.isPending) return <p className="summary small">Loading the summary...</p>;

  const { weeks, averages, assessments, optedIn, signUps } = query.data;
  const totals = {
    Assessments: assessments.toLocaleString('en-US'),
    'Sign-ups': signUps.toLocaleString('en-US'),
    'Opt-in rate': assessments > 0 ? `${Math.round((optedIn / assessments) * 100)}%` : '—',
  };

  return (
    <section className="summary" aria-label="Summary">
      <dl className="summary-totals">
        {Object.entries(totals).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <WeeklyChart weeks={weeks} />
      <div>
        <h2 className="eyebrow">Average score</h2>
        <ul className="summary-averages plain-list">
          {CATEGORY_KEYS.map((key) => (
            <li key={key}>
              {categories[key].label}
              {averages[key] === undefined ? (
                <span />
              ) : (
                <ScoreBar label={categories[key].label} current={averages[key]} />
              )}
              <strong>{averages[key] ?? '—'}</strong>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
