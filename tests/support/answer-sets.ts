import * as fc from 'fast-check';
import { answerFormat, NONE } from '../../src/domain/assessment/question.ts';
import { questions, sections } from '../../src/domain/assessment/questionnaire.ts';
import { scoreAnswer } from '../../src/domain/assessment/scoring.ts';

/** Every answer that a question takes, the worst first. */
export function everyAnswer(question) {
  const { kind, min, max, options = [] } = answerFormat(question);
  const ids = options.map(({ id }) => id).filter((id) => id !== NONE);
  const subsets = () => ids.reduce((sets, id) => sets.flatMap((set) => [set, [...set, id]]), [[]]);
  const all =
    kind === 'many'
      ? subsets().map((picks) => (picks.length > 0 ? picks : [NONE]))
      : kind === 'one'
        ? ids
        : Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return all.sort((a, b) => scoreAnswer(question, a) - scoreAnswer(question, b));
}

const byQuestion = (valueOf) =>
  Object.fromEntries(questions.map((question) => [question.id, valueOf(everyAnswer(question))]));

export const bestAnswers = byQuestion((all) => all.at(-1));
export const worstAnswers = byQuestion((all) => all[0]);

/** Even chances seldom make a strong restaurant, so some runs favour the best answers. */
export const anyAnswers = fc
  .constantFrom(0, 1, 4)
  .chain((weight) =>
    fc.record(
      byQuestion((all) =>
        fc.oneof(fc.constantFrom(...all), { arbitrary: fc.constant(all.at(-1)), weight }),
      ),
    ),
  );

/** For each category in turn, every way to answer it, with the others answered as in `rest`. */
export function everyWayToAnswerACategory(rest) {
  return sections.flatMap((section) =>
    section.questions.reduce(
      (sets, question) => {
        const all = everyAnswer(question);
        return sets.flatMap((set) => all.map((answer) => ({ ...set, [question.id]: answer })));
      },
      [rest],
    ),
  );
}
