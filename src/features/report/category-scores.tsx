import { categories } from '../../domain/assessment/categories.ts';
import { costlyAnswers, type CostlyAnswer } from '../../domain/assessment/costly-answers.ts';
import type { CategoryRow } from '../../domain/assessment/outlook.ts';
import type { Answers } from '../../domain/assessment/question.ts';
import { ScoreBar } from '../../ui/score-bar.tsx';
import { ReportSection } from './report-section.tsx';
import { ScoreChange } from './score-change.tsx';

export function CategoryScores({ rows, answers }: { rows: CategoryRow[]; answers?: Answers }) {
  return (
    <ReportSection
      title="Scores by category"
      intro="Solid is your score today. Hatched is the projected gain."
    >
      <ul className="ruled-list plain-list">
        {rows.map((row) => (
          <li key={row.id} className="category">
            <div className="category-heading">
              <h3>{row.label}</h3>
              <ScoreChange {...row} />
            </div>
            <ScoreBar {...row} />
            <p className="small">
              <strong>{categories[row.id].subtitle}.</strong> {categories[row.id].description}
            </p>
            {answers && <CostlyAnswers answers={costlyAnswers(row.id, answers)} />}
          </li>
        ))}
      </ul>
    </ReportSection>
  );
}

function CostlyAnswers({ answers }: { answers: CostlyAnswer[] }) {
  if (answers.length === 0)
    return <p className="small">None of your answers here cost you points.</p>;

  return (
    <div className="costly-answers">
      <h4>What cost the most points</h4>
      <ul className="plain-list">
        {answers.map(({ id, question, answer, points }) => (
          <li key={id}>
            <span>
              {question} <strong>{answer}</strong>
            </span>
            <span className="today">
              {`−${points}`}
              <span className="visually-hidden"> points</span>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
