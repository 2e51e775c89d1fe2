import { t } from '@lingui/core/macro';
import { dietsOf } from '../../../../domain/menu/diets.ts';
import type { Column } from '../../../../menu-reader/layout/column.ts';
import { isInQuestion } from '../../../../menu-reader/review/columns.ts';
import { controlProps, Field } from '../../../../ui/field.tsx';
import { useRestaurant } from '../../../sync/restaurant.ts';
import { columnChoices, columnLabel } from './column-choices.ts';

interface Props {
  index: number;
  heading?: string;
  hint: string;
  guessed: Column;
  column: Column;
  onChoose: (column: Column) => void;
}

export function ColumnSelect({ index, heading = '', hint, guessed, column, onChoose }: Props) {
  const diets = dietsOf(useRestaurant().workspace.company);
  const columnNumber = index + 1;
  const field = { name: `column-${index}`, label: heading || t`Column ${columnNumber}`, hint };
  const all = [...columnChoices(heading, diets), column, guessed].filter(
    (one) => !isInQuestion(one),
  );
  // A column of ticks is most likely an allergen's, so those come first.
  const rank = ({ holds }: Column) => ['diet', 'marks', 'nothing'].indexOf(holds);
  const ordered = isInQuestion(guessed) ? all.toSorted((a, b) => rank(b) - rank(a)) : all;
  const choices = new Map(ordered.map((choice) => [columnLabel(choice), choice]));

  return (
    <Field {...field}>
      <select
        className="input"
        {...controlProps(field)}
        value={isInQuestion(column) ? '' : columnLabel(column)}
        onChange={({ target }) => onChoose(choices.get(target.value) ?? column)}
      >
        {isInQuestion(column) && <option value="" disabled>{t`Choose…`}</option>}
        {[...choices.keys()].map((label) => (
          <option key={label} value={label}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}
