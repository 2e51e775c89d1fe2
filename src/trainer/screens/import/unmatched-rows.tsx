import { useMemo } from 'react';
import { allergenSummary } from '../../../domain/menu/allergens.ts';
import { resemblingItems } from '../../../domain/menu/near-names.ts';
import type { ImportedItem } from '../../../menu-reader/reading.ts';
import type { Placement } from '../../../menu-reader/plan/sheet-rows.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { counted, listed } from '../../../domain/wording.ts';
import { controlProps, Field } from '../../../ui/field.tsx';
import { PreviewList } from './preview-list.tsx';

const MOST_SUGGESTED = 3;

interface Props {
  rows: ImportedItem[];
  items: Item[];
  placements: ReadonlyMap<string, Placement>;
  onPlace: (placed: [string, Placement][]) => void;
}

const placementOf = (value: string): Placement =>
  value === 'aside' || value === 'new' ? value : { itemId: value };

const optionFor = ({ id, name, section }: Item) => (
  <option key={id} value={id}>
    {section ? `${name} · ${section}` : name}
  </option>
);

/** A sheet's rows that name nothing on the menu. Each waits for the manager to say what it is. */
export function UnmatchedRows({ rows, items, placements, onPlace }: Props) {
  const entries = useMemo(() => {
    const byName = Map.groupBy(rows, ({ name }) => name);
    const near = resemblingItems([...byName.keys()], items);
    return [...byName]
      .map(([name, [row]]) => ({ name, row, near: near.get(name)?.slice(0, MOST_SUGGESTED) ?? [] }))
      .sort((a, b) => Math.sign(b.near.length) - Math.sign(a.near.length));
  }, [rows, items]);
  // A row that is close to a dish is the very one that must not be waved through.
  const strangers = entries.filter(({ name, near }) => near.length === 0 && !placements.has(name));

  return (
    <PreviewList
      id="unmatched-rows"
      title="Rows that match nothing on the menu"
      all={entries}
      open
      above={
        <>
          <p className="small">
            Say which dish each one is, or set it aside. A dish under another name would otherwise
            keep its old allergens.
          </p>
          {strangers.length > 1 && (
            <p>
              <button
                type="button"
                className="button secondary compact"
                onClick={() => onPlace(strangers.map(({ name }) => [name, 'aside']))}
              >
                Set aside the {counted(strangers.length, 'row')} with no close name
              </button>
            </p>
          )}
        </>
      }
    >
      {({ name, row, near }) => {
        const placement = placements.get(name) ?? '';
        const hints = [
          allergenSummary(row?.allergens ?? {}) || 'No allergens marked.',
          near.length > 0 && `Close to ${listed(near.map((item) => `“${item.name}”`))}.`,
        ];
        const field = {
          name: `row-${encodeURIComponent(name)}`,
          label: name,
          hint: hints.filter(Boolean).join(' '),
        };
        return (
          <div className="duplicate">
            <Field {...field}>
              <select
                className="input"
                {...controlProps(field)}
                value={typeof placement === 'object' ? placement.itemId : placement}
                onChange={({ target }) => onPlace([[name, placementOf(target.value)]])}
              >
                <option value="" disabled>
                  Choose…
                </option>
                {near.map(optionFor)}
                <option value="aside">Set it aside</option>
                <option value="new">It is not on the menu yet: add it</option>
                <optgroup label="On the menu">
                  {items.filter((item) => !near.includes(item)).map(optionFor)}
                </optgroup>
              </select>
            </Field>
          </div>
        );
      }}
    </PreviewList>
  );
}
