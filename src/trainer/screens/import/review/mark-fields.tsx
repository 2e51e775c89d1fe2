import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { ALLERGENS } from '../../../../domain/menu/allergens.ts';
import type { ImportedItem } from '../../../../menu-reader/reading.ts';
import type { Mark } from '../../../../menu-reader/review/edit.ts';
import { markOf } from '../../../../menu-reader/review/typed-item.ts';
import { allergenLabel, statusLabel } from '../../../words/allergens.ts';
import { useReview } from './use-review.ts';

const MARKS: Mark[] = ['unmarked', 'contains', 'may_contain'];

export function MarkFields({ item, startsOpen }: { item: ImportedItem; startsOpen: boolean }) {
  const { typed, type } = useReview();
  const [isOpen] = useState(startsOpen);

  return (
    <details className="disclosure" open={isOpen}>
      <summary>
        <Trans>Allergens</Trans>
      </summary>
      <div className="stack">
        <p className="small">
          <Trans>
            Not marked means “ask the kitchen”. You confirm what an item is free of after importing.
          </Trans>
        </p>
        <div className="marks">
          {ALLERGENS.map((allergen) => {
            const read = markOf(item, allergen);
            const mark = typed.marks[allergen] ?? read;
            // Removable is a promise, which a file may bring and a correction may not make.
            const marks = [...new Set([...MARKS, read])];
            return (
              <div key={allergen} className={mark}>
                <label htmlFor={`row-${allergen}`}>{allergenLabel(allergen)}</label>
                <select
                  id={`row-${allergen}`}
                  className="input"
                  value={mark}
                  onChange={({ target }) =>
                    type({
                      ...typed,
                      marks: { ...typed.marks, [allergen]: marks[target.selectedIndex] },
                    })
                  }
                >
                  {marks.map((one) => (
                    <option key={one} value={one}>
                      {one === 'unmarked' ? t`Not marked` : statusLabel(one)}
                    </option>
                  ))}
                </select>
              </div>
            );
          })}
        </div>
      </div>
    </details>
  );
}
