import { t } from '@lingui/core/macro';
import type { Duplicate, Settlement } from '../../../menu-reader/plan/duplicates.ts';
import { detailText } from '../../../domain/menu/item.ts';
import { SelectField } from '../../../ui/select-field.tsx';
import { allergenSummary } from '../../words/allergens.ts';
import { PreviewList } from './preview-list.tsx';

/** Beyond this many rows of one name, nobody picks one by eye. */
const MAX_LISTED = 10;

interface Props {
  duplicates: Duplicate[];
  onSettle: (key: string, settlement: Settlement) => void;
}

const onlyRowLabel = (rowNumber: number) => t`Use only row ${rowNumber}`;

export function DuplicateNames({ duplicates, onSettle }: Props) {
  return (
    <PreviewList title={t`Names that appear more than once`} all={duplicates} open>
      {({ key, rows, settlement }) => {
        const listed = rows.slice(0, MAX_LISTED);
        const settlements: [Settlement, string][] = [
          ['most-severe', t`One item, with the most severe status of each allergen`],
          ['separate', t`Keep them as separate items`],
          ...listed.map((_, index): [Settlement, string] => [index, onlyRowLabel(index + 1)]),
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
                    allergenSummary(row.allergens ?? {}) || t`No allergens marked`,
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
