import { describeAnswer } from '../../../domain/assessment/answers.ts';
import { categories } from '../../../domain/assessment/categories.ts';
import { sections } from '../../../domain/assessment/questionnaire.ts';
import type { Report } from '../../../domain/assessment/report.ts';

export function AnswerList({
  report: { answers = {}, scores },
  heading: Heading,
}: {
  report: Report;
  heading: 'h3' | 'h5';
}) {
  return sections.map(({ id, key, questions }) => (
    <section key={id} className="stack">
      <Heading>{`${categories[key].label}: ${scores.categories[key]}`}</Heading>
      <dl className="facts">
        {questions.map((question) => {
          const answer = answers[question.id];
          return (
            <div key={question.id}>
              <dt>{question.label}</dt>
              <dd>{answer === undefined ? 'Not answered' : describeAnswer(question, answer)}</dd>
            </div>
          );
        })}
      </dl>
    </section>
  ));
}
