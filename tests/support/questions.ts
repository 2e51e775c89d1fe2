import { questionFor } from '../../src/domain/training/questions/question-for.ts';
import '../../src/trainer/locales/english.ts';
import { promptText } from '../../src/trainer/words/prompts.ts';
import { replyText } from '../../src/trainer/words/replies.ts';

/** `questionFor`, with the prompt and options as a learner reads them. */
export function questionInEnglish(...asked) {
  const question = questionFor(...asked);
  return {
    ...question,
    prompt: promptText(question.prompt),
    options: question.options?.map(({ reply, isRight }) => ({ text: replyText(reply), isRight })),
  };
}
