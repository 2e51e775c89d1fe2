import { allergenName } from '../../../domain/menu/allergens.ts';
import type { Choices, Plan } from '../../../menu-reader/plan/plan.ts';
import { Checkbox } from '../../ui/manager/checkbox.tsx';
import { PreviewList } from './preview-list.tsx';

interface Props {
  plan: Plan;
  choices: Choices;
  onChoose: (choice: Partial<Choices>) => void;
}

const LISTS = [
  {
    list: 'unmarked',
    choice: 'clearsUnmarked',
    title: 'Marked here, and not in the file',
    label: 'Change these to “ask the kitchen”. Otherwise they stay marked.',
  },
  {
    list: 'softened',
    choice: 'acceptsRemovable',
    title: 'Marked here, and removable in the file',
    label: 'The kitchen can leave these out today. Otherwise they stay as they are marked.',
  },
] as const;

/** Warnings that the file would weaken. They stand unless the manager says otherwise. */
export function KeptMarks({ plan, choices, onChoose }: Props) {
  return LISTS.map(({ list, choice, title, label }) => (
    <PreviewList
      key={list}
      title={title}
      all={plan[list]}
      open
      above={
        <Checkbox
          checked={choices[choice] ?? false}
          onChange={(isTicked) => onChoose({ [choice]: isTicked })}
        >
          {label}
        </Checkbox>
      }
    >
      {(item) => `${item.name}: ${item.allergens.map(allergenName).join(', ')}`}
    </PreviewList>
  ));
}
