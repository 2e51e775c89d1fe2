import { readAnswer } from '../../domain/assessment/answers.ts';
import { questions } from '../../domain/assessment/questionnaire.ts';
import { draftFrom } from './draft.ts';

export function Progress({ data }: { data?: FormData }) {
  const answers = data ? draftFrom(data).answers : {};
  const answered = questions.filter(
    (question) => readAnswer(question, answers[question.id]).answer !== undefined,
  ).length;

  return (
    <div className="assessment-progress">
      <progress value={answered} max={questions.length} aria-label="Questions answered" />
      <p>
        <strong>{`${answered} of ${questions.length}`}</strong> answered
      </p>
    </div>
  );
}
