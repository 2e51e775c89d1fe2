import type { Duplicate, Settlement } from '../../../menu-reader/plan/duplicates.ts';
import { allergenSummary } from '../../../domain/menu/allergens.ts';
import { detailText } from '../../../domain/menu/item.ts';
import { SelectField } from '../../../ui/select-field.tsx';
import { PreviewList } from './preview-list.tsx';

/** Beyond this many rows of one name, nobody picks one by eye. */
const MAX_LISTED = 10;

interface Props {
  duplicates: Duplicate[];
  onSettle: (key: string, settlement: Settlement) => void;
}

export function DuplicateNames({ duplicates, onSettle }: Props) {
  return (
    <PreviewList title="Names that appear more than once" all={duplicates} open>
      {({ key, rows, settlement }) => {
        const listed = rows.slice(0, MAX_LISTED);
        const settlements: [Settlement, string][] = [
          ['most-severe', 'One item, with the most severe status of each allergen'],
          ['separate', 'Keep them as separate items'],
          ...listed.map((_, index): [Settlement, string] => [index, `Use only row ${index + 1}`]),
        ];
        return (
          <div className="stack duplicate">
            <SelectField
              name={`duplicate-${encodeURIComponent(key)}`}
              label={rows[0]?.name}
              value={settlement}
              options={settlements.map(([value, label]) => [String(value), label])}
              onChange={({ target }) =>
                onSettle(key, settlements[target.selectedIndex]?.[0] ?? settlement)
              }
            />
            <ol className="small">
              {listed.map((row, index) => (
                <li key={index}>
                  {[
                    row.section,
                    detailText(row.price),
                    row.description,
                    allergenSummary(row.allergens ?? {}) || 'No allergens marked',
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </li>
              ))}
            </ol>
          </div>
        );
      }}
    </PreviewList>
  );
}
