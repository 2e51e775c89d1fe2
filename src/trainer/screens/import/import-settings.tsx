import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { Choices } from '../../../menu-reader/plan/choices.ts';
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

/** Said above the review, since the settings are a whole menu further down. */
export function Destination({ menu, name }: Pick<Props, 'menu' | 'name'>) {
  const menuName = menu?.name;
  return (
    <p className="destination">
      <span>
        {menuName ? t`Goes into your menu “${menuName}”.` : t`Makes a new menu, “${name}”.`}
      </span>
      <a className="text-button" href="#import-plan">
        <Trans>
          Change<span className="visually-hidden"> where it goes, or see what it does</span>
        </Trans>
      </a>
    </p>
  );
}

/** Where the rows go, and what they are. */
export function ImportSettings({ menu, name, choices, onMenu, onName, onChoose }: Props) {
  const { workspace } = useRestaurant();
  return (
    <div className="field-grid">
      <SelectField
        name="menu"
        label={t`Import into`}
        required={false}
        value={menu?.id ?? ''}
        options={[
          ['', t`A new menu`],
          ...workspace.menus.map((one): [string, string] => [one.id, one.name]),
        ]}
        onChange={({ target }) => onMenu(target.value)}
      />
      {menu ? (
        <SelectField
          name="purpose"
          label={t`This file is`}
          value={String(choices.isAllergenSheet)}
          options={[
            ['false', t`The menu itself`],
            ['true', t`A sheet of allergens or Spanish for it`],
          ]}
          onChange={({ target }) => onChoose({ isAllergenSheet: target.value === 'true' })}
        />
      ) : (
        <TextField
          name="name"
          label={t`Name of the menu`}
          maxLength={120}
          value={name}
          onChange={({ target }) => onName(target.value)}
        />
      )}
      <SelectField
        name="kind"
        label={t`New items are`}
        required={false}
        value={choices.kind ?? ''}
        options={[
          ['', t`As we guessed`],
          ['dish', t`Only dishes`],
          ['wine', t`Only wines`],
          ['drink', t`Only other drinks`],
        ]}
        onChange={({ target }) => onChoose({ kind: KINDS.find((kind) => kind === target.value) })}
      />
    </div>
  );
}
