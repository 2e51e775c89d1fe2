import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useMemo } from 'react';
import { resemblingItems } from '../../../domain/menu/near-names.ts';
import type { ImportedItem } from '../../../menu-reader/reading.ts';
import type { RowMatch } from '../../../menu-reader/plan/sheet-rows.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { controlProps, Field } from '../../../ui/field.tsx';
import { allergenSummary } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';
import { PreviewList } from './preview-list.tsx';

const MOST_SUGGESTED = 3;

interface Props {
  rows: ImportedItem[];
  items: Item[];
  rowMatches: ReadonlyMap<string, RowMatch>;
  onMatch: (matched: [string, RowMatch][]) => void;
}

const rowMatchOf = (value: string): RowMatch =>
  value === 'aside' || value === 'new' ? value : { itemId: value };

const optionFor = ({ id, name, section }: Item) => (
  <option key={id} value={id}>
    {section ? `${name} · ${section}` : name}
  </option>
);

/** A sheet's rows that name nothing on the menu. Each waits for the manager to say what it is. */
export function UnmatchedRows({ rows, items, rowMatches, onMatch }: Props) {
  const entries = useMemo(() => {
    const byName = Map.groupBy(rows, ({ name }) => name);
    const near = resemblingItems([...byName.keys()], items);
    return [...byName]
      .map(([name, [row]]) => ({ name, row, near: near.get(name)?.slice(0, MOST_SUGGESTED) ?? [] }))
      .sort((a, b) => Math.sign(b.near.length) - Math.sign(a.near.length));
  }, [rows, items]);
  // A row that is close to a dish is the very one that must not be waved through.
  const strangers = entries.filter(({ name, near }) => near.length === 0 && !rowMatches.has(name));
  const strangerCount = strangers.length;

  return (
    <PreviewList
      id="unmatched-rows"
      title={t`Rows that match nothing on the menu`}
      all={entries}
      open
      above={
        <>
          <p className="small">
            <Trans>
              Say which dish each one is, or set it aside. A dish under another name would otherwise
              keep its old allergens.
            </Trans>
          </p>
          {strangerCount > 1 && (
            <p>
              <button
                type="button"
                className="button secondary compact"
                onClick={() => onMatch(strangers.map(({ name }) => [name, 'aside']))}
              >
                <Plural
                  value={strangerCount}
                  one="Set aside the # row with no close name"
                  other="Set aside the # rows with no close name"
                />
              </button>
            </p>
          )}
        </>
      }
    >
      {({ name, row, near }) => {
        const rowMatch = rowMatches.get(name) ?? '';
        const nearNames = listed(near.map(({ name: itemName }) => t`“${itemName}”`));
        const hints = [
          allergenSummary(row?.allergens ?? {}) || row?.descriptionEs || t`No allergens marked.`,
          near.length > 0 && t`Close to ${nearNames}.`,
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
                value={typeof rowMatch === 'object' ? rowMatch.itemId : rowMatch}
                onChange={({ target }) => onMatch([[name, rowMatchOf(target.value)]])}
              >
                <option value="" disabled>
                  {t`Choose…`}
                </option>
                {near.map(optionFor)}
                <option value="aside">{t`Set it aside`}</option>
                <option value="new">{t`It is not on the menu yet: add it`}</option>
                <optgroup label={t`On the menu`}>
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
