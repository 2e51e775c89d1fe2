import { allergensThatAre, isMarked } from '../../menu/allergens.ts';
import { whatToLeaveOut } from '../../menu/leave-out.ts';
import { overlapWith } from '../overlap.ts';
import { formerTexts, gistOf } from '../rewording.ts';
import type { TaughtItem } from '../taught-item.ts';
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

/** The parts that must come off for the item's removable allergens to go. */
export function partsToLeaveOff(item: TaughtItem): string[] {
  const removable = allergensThatAre('removable', item);
  return (item.held ?? [])
    .filter((part) => part.isOptional && removable.some((allergen) => isMarked(part, allergen)))
    .map(({ name }) => name);
}

/** The likeliest mistake is what the note said before. */
export function leaveOutQuestion({ item, random }: Asking): Question {
  const [note, parts] = [whatToLeaveOut(item), partsToLeaveOff(item)];
  const right: Reply = note || parts.length > 0 ? { is: 'leaveOut', item } : { is: 'noNote' };
  const namesPart = overlapWith(parts.join(' '));
  const formerNotes = formerTexts(item, 'leaveOut')
    .filter((former) => !namesPart(former))
    .slice(0, 2)
    // Worded as the right one is, or the language of its allergens' names would mark that out.
    .map((leaveOut): Reply => ({ is: 'leaveOut', item: { ...item, leaveOut, held: [] } }));
  return {
    form: 'one',
    prompt: { code: 'leaveOut', item, allergens: allergensThatAre('removable', item) },
    options: optionsOf([right], [...formerNotes, { is: 'nothingToLeaveOut' }], random),
  };
}
