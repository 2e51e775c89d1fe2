import type { TaughtItem } from '../../training/taught-item.ts';
import { itemsNamedIn } from './note-questions.ts';
import { subjectOf, type TonightQuestion, type TonightReply } from './tonight-question.ts';

const itemsIn = (replies: TonightReply[]): TaughtItem[] =>
  replies.flatMap((reply) => (reply.is === 'item' ? reply.item : []));

/** Whether seeing the first, with its answer, tells someone the answer to the second. */
export function givesAway(first: TonightQuestion, second: TonightQuestion): boolean {
  if (second.about === 'item') return false;
  const { prompt, answer } = second;
  const ofBriefing = first.about === 'briefing' ? first : undefined;
  const quote = ofBriefing?.prompt.code === 'note.gap' ? ofBriefing.prompt.quote : '';

  if (prompt.code === 'note.gap')
    return answer.some((one) => one.is === 'text' && quote.split(/\D+/).includes(one.text));
  if (prompt.code === 'note.say') return false;

  const sought = prompt.code === 'order' ? [prompt.item] : itemsIn(answer);
  const offered = itemsIn(ofBriefing?.options.map(({ reply }) => reply) ?? []);
  const shown = [subjectOf(first), ...itemsIn(ofBriefing?.answer ?? []), ...offered];
  const isShown = (item: TaughtItem) =>
    shown.some((one) => one?.id === item.id) || itemsNamedIn(quote, [item]).length > 0;
  // Of the whole lists, only the specials are called what they are in other questions.
  return (prompt.code !== 'all' || prompt.list === 'specials') && sought.some(isShown);
}
