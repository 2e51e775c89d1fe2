import { allergensThatAre } from '../../menu/allergens.ts';
import { whatToLeaveOut } from '../../menu/leave-out.ts';
import { formerTexts, gistOf } from '../rewording.ts';
import { lookalikes, optionsOf, wrongOnes } from './options.ts';
import type { Prompt } from './prompt.ts';
import { textReply, type Asking, type Question, type Reply } from './question.ts';

/** Guests, and the kitchen, go on using an old name for a while. */
export function nameQuestion(asking: Asking): Question {
  const { item, random } = asking;
  const formerNames = formerTexts(item, 'name');
  const prompt: Prompt = { code: 'name', item, formerName: formerNames[0] ?? '' };
  const itsNames = [item.name, ...formerNames].map(gistOf);
  // Two items can have had one name.
  const others = lookalikes(asking).filter(
    (other) => !formerTexts(other, 'name').some((name) => itsNames.includes(gistOf(name))),
  );
  const wrong = wrongOnes(
    others.map(({ name }) => name),
    (name) => itsNames.includes(gistOf(name)),
  ).map(textReply);
  if (wrong.length > 0)
    return { form: 'one', prompt, options: optionsOf([textReply(item.name)], wrong, random) };
  return {
    form: 'type',
    prompt,
    expected: { is: 'words', accepted: [item.name], rivals: formerNames },
  };
}

/** The likeliest mistake is what the note said before. */
export function leaveOutQuestion({ item, random }: Asking): Question {
  const note = whatToLeaveOut(item);
  const right: Reply = note ? textReply(note) : { is: 'noNote' };
  const formerNotes = formerTexts(item, 'leaveOut').slice(0, 2).map(textReply);
  return {
    form: 'one',
    prompt: { code: 'leaveOut', item, allergens: allergensThatAre('removable', item) },
    options: optionsOf([right], [...formerNotes, { is: 'nothingToLeaveOut' }], random),
  };
}
