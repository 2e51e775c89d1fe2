import { useMemo, type ReactNode } from 'react';
import { allergenName, allergenSummary } from '../../../domain/menu/allergens.ts';
import { nearNames } from '../../../domain/menu/near-names.ts';
import type { Plan } from '../../../menu-reader/plan/plan.ts';
import { KIND_LABELS, priceLine, summaryLine, type Item } from '../../../domain/menu/item.ts';
import { Checkbox, withTicks } from '../../ui/manager/checkbox.tsx';
import { faultSummary } from '../../words/manager/faults.ts';
import { PreviewList, Remarks } from './preview-list.tsx';

interface Props {
  plan: Plan;
  isAllergenSheet: boolean;
  aboveNew: ReactNode;
  removing: Set<string>;
  onRemoving: (ids: Set<string>) => void;
  onRename: (rowName: string, itemId: string) => void;
  /** The items that changed. */
  children: ReactNode;
}

/** What is new, what changed, and what is gone. */
export function PlanLists({
  plan,
  isAllergenSheet,
  aboveNew,
  removing,
  onRemoving,
  onRename,
  children,
}: Props) {
  const { added, missing, refused } = plan;
  const near = useMemo(
    () =>
      nearNames(
        added.map(({ name }) => name),
        // A sheet's new rows are those that the manager has called new.
        isAllergenSheet ? [] : missing,
      ),
    [added, missing, isAllergenSheet],
  );
  const tickFor = (items: Item[]) => ({
    checked: items.every(({ id }) => removing.has(id)),
    onChange: (checked: boolean) =>
      onRemoving(
        withTicks(
          removing,
          items.map(({ id }) => id),
          checked,
        ),
      ),
  });

  return (
    <>
      <Remarks
        title="Rows that cannot be saved"
        remarks={refused.map(({ text, faults }) => ({ text, reason: faultSummary(faults) }))}
        open
      />
      <PreviewList title="Perhaps the same item" all={[...near]} open>
        {([name, item]) => (
          <>
            <p className="row-text">
              The file’s “{name}” is close to your “{item.name}”.
            </p>
            <button
              type="button"
              className="button secondary compact"
              onClick={() => onRename(name, item.id)}
            >
              It is the same<span className="visually-hidden">: {name}</span>
            </button>
          </>
        )}
      </PreviewList>
      {children}
      <PreviewList title="New" all={added} open above={aboveNew}>
        {(item) => <ItemLine item={item} />}
      </PreviewList>
      {isAllergenSheet ? (
        <PreviewList title="Not in this sheet, and left as they are" all={missing}>
          {(item) => <ItemLine item={item} />}
        </PreviewList>
      ) : (
        <PreviewList
          title="Gone from the file"
          all={missing}
          open
          above={
            <Checkbox {...tickFor(missing)}>
              Remove them all. Those that you do not select stay on the menu.
            </Checkbox>
          }
        >
          {(item) => (
            <Checkbox {...tickFor([item])}>
              <ItemLine item={item} />
            </Checkbox>
          )}
        </PreviewList>
      )}
    </>
  );
}

function ItemLine({ item }: { item: Item }) {
  const details = [KIND_LABELS[item.kind], item.section, summaryLine(item), priceLine(item)];
  return (
    <span className="row-text">
      <span className="entry-name">{item.name}</span>
      <span className="small">{details.filter(Boolean).join(' · ')}</span>
      <span className="row-note">{allergenSummary(item.allergens)}</span>
      {Object.values(item.doubts).includes('unsure') && (
        <span className="small">In doubt: the file says “{item.unsureOf}”.</span>
      )}
      {item.claimedFree.length > 0 && (
        <span className="small">
          Called free of {item.claimedFree.map(allergenName).join(', ')}, for you to confirm later.
        </span>
      )}
    </span>
  );
}
