import type { Choices } from '../../../menu-reader/plan/plan.ts';
import { KINDS } from '../../../domain/menu/item.ts';
import type { Menu } from '../../../domain/team/workspace.ts';
import { TextField } from '../../../ui/field.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';

interface Props {
  /** None for a new menu, which takes the name. */
  menu?: Menu;
  name: string;
  choices: Choices;
  onMenu: (id: string) => void;
  onName: (name: string) => void;
  onChoose: (choice: Partial<Choices>) => void;
}

/** Where the rows go, and what they are. */
export function ImportSettings({ menu, name, choices, onMenu, onName, onChoose }: Props) {
  const { workspace } = useRestaurant();
  return (
    <div className="field-grid part">
      <SelectField
        name="menu"
        label="Import into"
        required={false}
        value={menu?.id ?? ''}
        options={[
          ['', 'A new menu'],
          ...workspace.menus.map((one): [string, string] => [one.id, one.name]),
        ]}
        onChange={({ target }) => onMenu(target.value)}
      />
      {menu ? (
        <SelectField
          name="purpose"
          label="This file is"
          value={String(choices.isAllergenSheet)}
          options={[
            ['false', 'The menu itself'],
            ['true', 'An allergen sheet for it'],
          ]}
          onChange={({ target }) => onChoose({ isAllergenSheet: target.value === 'true' })}
        />
      ) : (
        <TextField
          name="name"
          label="Name of the menu"
          maxLength={120}
          value={name}
          onChange={({ target }) => onName(target.value)}
        />
      )}
      <SelectField
        name="kind"
        label="New items are"
        required={false}
        value={choices.kind ?? ''}
        options={[
          ['', 'As we guessed'],
          ['dish', 'All dishes'],
          ['wine', 'All wines'],
          ['drink', 'All other drinks'],
        ]}
        onChange={({ target }) => onChoose({ kind: KINDS.find((kind) => kind === target.value) })}
      />
    </div>
  );
}
