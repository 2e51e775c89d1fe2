import { allergenName, ALLERGENS, STATUS_LABELS } from '../../../domain/menu/allergens.ts';
import type { Column, Field } from '../../../menu-reader/layout/columns.ts';
import { DETAIL_LABELS } from '../../../domain/menu/item.ts';
import { listed } from '../../../domain/wording.ts';
import type { Table } from '../../../menu-reader/read-menu-file.ts';
import { SelectField } from '../../../ui/select-field.tsx';

const FIELD_LABELS: Record<Field, string> = {
  ...DETAIL_LABELS,
  country: 'Country',
  variation: 'Size or variation',
  categories: 'Categories',
  id: 'MenuFluent ID',
};

const CHOICES: Column[] = [
  { holds: 'nothing' },
  ...(Object.keys(FIELD_LABELS) as Field[]).map((field): Column => ({ holds: 'field', field })),
  ...(['contains', 'may_contain', 'removable', 'free'] as const).map((status): Column => ({
    holds: 'allergen-list',
    status,
  })),
  ...(['contains', 'may_contain', 'free'] as const).flatMap((meaning) =>
    ALLERGENS.map((allergen): Column => ({ holds: 'marks', allergens: [allergen], meaning })),
  ),
];

function labelOf(column: Column): string {
  switch (column.holds) {
    case 'nothing':
      return 'Not imported';
    case 'field':
      return FIELD_LABELS[column.field];
    case 'allergen-list':
      return `${STATUS_LABELS[column.status]} (a list of allergens)`;
    case 'marks':
      return `${column.meaning === 'free' ? 'Free of' : STATUS_LABELS[column.meaning]} ${listed(column.allergens.map(allergenName))}`;
  }
}

interface Props {
  table: Table;
  columns: Column[];
  onChange: (columns: Column[]) => void;
}

export function ColumnMap({ table: { rows, layout }, columns, onChange }: Props) {
  const body = rows.slice(layout.headerIndex + 1).map(({ cells }) => cells);
  const usedCount = columns.filter(({ holds }) => holds !== 'nothing').length;

  /** Two columns cannot both be the price, so the newer choice takes the field. */
  function choose(index: number, chosen: Column) {
    const isTaken = (column: Column) =>
      column.holds === 'field' && column.field !== 'region' && labelOf(column) === labelOf(chosen);
    onChange(
      columns.map((column, at): Column =>
        at === index ? chosen : isTaken(column) ? { holds: 'nothing' } : column,
      ),
    );
  }

  return (
    <details className="disclosure" open>
      <summary>
        Columns ({usedCount} of {columns.length} read)
      </summary>
      <div className="field-grid column-map">
        {columns.map((column, index) => {
          const heading = rows[layout.headerIndex]?.cells[index];
          const example = body.find((cells) => cells[index] && cells.filter(Boolean).length > 1)?.[
            index
          ];
          const choices = new Map(
            [...CHOICES, layout.columns[index] ?? column].map((choice) => [
              labelOf(choice),
              choice,
            ]),
          );
          // A till's export has dozens of empty columns.
          if (!example && layout.columns[index]?.holds === 'nothing') return null;
          return (
            <SelectField
              key={index}
              name={`column-${index}`}
              label={heading || `Column ${index + 1}`}
              hint={example ?? 'Empty'}
              value={labelOf(column)}
              options={[...choices.keys()].map((label) => [label, label])}
              onChange={({ target }) => choose(index, choices.get(target.value) ?? column)}
            />
          );
        })}
      </div>
    </details>
  );
}
