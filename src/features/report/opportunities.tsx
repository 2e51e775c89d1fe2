import { improvementsFor } from '../../domain/assessment/improvements.ts';
import type { CategoryRow } from '../../domain/assessment/outlook.ts';
import { NO_OPPORTUNITIES } from '../../domain/assessment/print-sheet.ts';
import type { Answers } from '../../domain/assessment/question.ts';
import type { Scores } from '../../domain/assessment/scoring.ts';
import { ReportSection } from './report-section.tsx';
import { ScoreChange } from './score-change.tsx';

export function Opportunities({ rows }: { rows: CategoryRow[] }) {
  return (
    <ReportSection
      title="Top Opportunities"
      intro="Categories under 85, the largest projected lift first."
    >
      {rows.length === 0 ? (
        <p>{NO_OPPORTUNITIES}</p>
      ) : (
        <ol className="opportunities plain-list">
          {rows.map((row) => (
            <li key={row.id}>
              <span>{row.label}</span>
              <ScoreChange {...row} />
            </li>
          ))}
        </ol>
      )}
    </ReportSection>
  );
}

export function Improvements({ scores, answers }: { scores: Scores; answers?: Answers }) {
  const insights = improvementsFor(scores, answers);
  return (
    <ReportSection
      title="Improvements"
      intro="What your scores mean on the floor, the most pressing first."
    >
      {insights.length === 0 ? (
        <p>No critical improvements detected.</p>
      ) : (
        <ul className="ruled-list plain-list">
          {insights.map(({ id, title, score, message }) => (
            <li key={id}>
              <div className="category-heading">
                <h3>{title}</h3>
                <span className="badge">{`${score} / 100`}</span>
              </div>
              <p>{message}</p>
            </li>
          ))}
        </ul>
      )}
    </ReportSection>
  );
}
