import { useInfiniteQuery } from '@tanstack/react-query';
import * as z from 'zod/mini';
import { categories, CATEGORY_KEYS } from '../../../../domain/assessment/categories.ts';
import { resultOf } from '../../../../lib/query-result.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { LoadFailure } from '../../../../ui/outcome.tsx';
import { ScoreBar } from '../../../../ui/score-bar.tsx';
import { When } from '../../parts/when.tsx';
import { AnswerList } from '../answer-list.tsx';
import { reportOf, type AssessmentRow } from '../lead-rows.ts';
import { ReportLinks } from '../report-links.tsx';
import { Facts, originFacts } from './facts.tsx';
import { originSchema, type Lead } from './lead-record.ts';

const PAGE = { search: '', mail_status: '', page_size: 10 };

export function Assessments({ lead }: { lead: Lead }) {
  const query = useInfiniteQuery({
    queryKey: ['lead assessments', lead.id],
    queryFn: ({ pageParam }) =>
      resultOf(
        supabase.rpc('admin_assessments', { ...PAGE, ...pageParam, of_address: lead.email }),
      ),
    initialPageParam: {},
    getNextPageParam(rows) {
      const last = rows[PAGE.page_size - 1];
      return last && { after_time: last.created_at, after_id: last.id };
    },
  });
  const rows = query.data?.pages.flat() ?? [];

  return (
    <section className="stack">
      <h3>Assessments</h3>
      {rows.map((row) => (
        <Assessment key={row.id} row={row} />
      ))}
      {query.isPending && <p role="status">Loading...</p>}
      {query.isError && <LoadFailure what="their assessments" query={query} />}
      {query.isSuccess && rows.length === 0 && (
        <p className="small">They have not taken the assessment.</p>
      )}
      {query.hasNextPage && rows.length < lead.assessment_count && (
        <p>
          <button
            type="button"
            className="button secondary compact"
            aria-disabled={query.isFetchingNextPage}
            onClick={() => query.isFetchingNextPage || void query.fetchNextPage()}
          >
            {`Show older (${(lead.assessment_count - rows.length).toLocaleString('en-US')})`}
          </button>
        </p>
      )}
    </section>
  );
}

function Assessment({ row }: { row: AssessmentRow }) {
  const report = reportOf(row);
  const { overall, categories: scores } = report.scores;

  return (
    <article className="lead-card stack">
      <header>
        <div>
          <h4>
            {row.restaurant_name} {row.retake_of && <span className="badge">Retake</span>}
          </h4>
          <p className="small">
            <When at={row.created_at} />
          </p>
        </div>
        <p className="lead-overall">
          {overall.toFixed(1)} <span className="small">of 100</span>
        </p>
      </header>
      <ul className="plain-list lead-scores">
        {CATEGORY_KEYS.map((key) => (
          <li key={key}>
            {categories[key].label}
            <ScoreBar label={categories[key].label} current={scores[key]} />
            <strong>{scores[key]}</strong>
          </li>
        ))}
      </ul>
      <Facts
        of={{
          'Filled in by': row.contact_name,
          Location: row.location,
          'Marketing opt-in': row.marketing_opt_in ? 'Yes' : 'No',
          ...originFacts(z.safeParse(originSchema, row.origin).data),
        }}
      />
      <div className="row-actions">
        <ReportLinks report={report} />
      </div>
      <details className="lead-answers">
        <summary>Answers</summary>
        <div className="stack">
          <AnswerList report={report} heading="h5" />
        </div>
      </details>
    </article>
  );
}
