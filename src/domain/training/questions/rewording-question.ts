import { allergenName, allergensThatAre } from '../../menu/allergens.ts';
import { whatToLeaveOut } from '../../menu/leave-out.ts';
import { listed } from '../../wording.ts';
import { formerTexts, gistOf } from '../rewording.ts';
import { lookalikes, optionsOf, wrongOnes, type Asking, type Question } from './question.ts';

export const NO_NOTE = 'The menu does not say. Ask the kitchen.';

/** Guests, and the kitchen, go on using an old name for a while. */
export function nameQuestion(asking: Asking): Question {
  const { item, random } = asking;
  const formerNames = formerTexts(item, 'name');
  const prompt = `What is ${formerNames[0]} called now?`;
  const itsNames = [item.name, ...formerNames].map(gistOf);
  // Two items can have had one name.
  const others = lookalikes(asking).filter(
    (other) => !formerTexts(other, 'name').some((name) => itsNames.includes(gistOf(name))),
  );
  const wrong = wrongOnes(
    others.map(({ name }) => name),
    (name) => itsNames.includes(gistOf(name)),
  );
  return wrong.length > 0
    ? { form: 'one', prompt, options: optionsOf([item.name], wrong, random) }
    : { form: 'type', prompt, accepted: [item.name], rivals: formerNames };
}

/** The likeliest mistake is what the note said before. */
export function leaveOutQuestion({ item, random }: Asking): Question {
  const allergens = listed(allergensThatAre('removable', item).map(allergenName));
  const wrong = [...formerTexts(item, 'leaveOut').slice(0, 2), 'Nothing. It is fine as it comes.'];
  return {
    form: 'one',
    prompt: `A guest wants ${item.label} without ${allergens}. What does the menu now say to leave out?`,
    options: optionsOf([whatToLeaveOut(item) || NO_NOTE], wrong, random),
  };
}
