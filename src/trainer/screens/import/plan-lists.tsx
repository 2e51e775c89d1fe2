import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo, type ReactNode } from 'react';
import { nearNames } from '../../../domain/menu/near-names.ts';
import type { Plan } from '../../../menu-reader/plan/plan.ts';
import { summaryLine, type Item } from '../../../domain/menu/item.ts';
import { Checkbox, withTicks } from '../../ui/manager/checkbox.tsx';
import { allergenName, allergenSummary } from '../../words/allergens.ts';
import { enumerated } from '../../words/format.ts';
import { kindLabel, priceLine } from '../../words/items.ts';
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
        title={t`Rows that cannot be saved`}
        remarks={refused.map(({ text, faults }) => ({ text, reason: faultSummary(faults) }))}
        open
      />
      <PreviewList title={t`Perhaps the same item`} all={[...near]} open>
        {([rowName, { id, name: itemName }]) => (
          <>
            <p className="row-text">
              <Trans>
                The file’s “{rowName}” is close to your “{itemName}”.
              </Trans>
            </p>
            <button
              type="button"
              className="button secondary compact"
              onClick={() => onRename(rowName, id)}
            >
              <Trans>
                It is the same<span className="visually-hidden">: {rowName}</span>
              </Trans>
            </button>
          </>
        )}
      </PreviewList>
      {children}
      <PreviewList title={t`New`} all={added} open above={aboveNew}>
        {(item) => <ItemLine item={item} />}
      </PreviewList>
      {isAllergenSheet ? (
        <PreviewList title={t`Not in this sheet, and left as they are`} all={missing}>
          {(item) => <ItemLine item={item} />}
        </PreviewList>
      ) : (
        <PreviewList
          title={t`Gone from the file`}
          all={missing}
          open
          above={
            <Checkbox {...tickFor(missing)}>
              <Trans>Remove them all. Those that you do not select stay on the menu.</Trans>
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
  const details = [kindLabel(item.kind), item.section, summaryLine(item), priceLine(item)];
  const words = item.unsureOf;
  const allergens = enumerated(item.claimedFree.map(allergenName));
  return (
    <span className="row-text">
      <span className="entry-name">{item.name}</span>
      <span className="small">{details.filter(Boolean).join(' · ')}</span>
      <span className="row-note">{allergenSummary(item.allergens)}</span>
      {Object.values(item.doubts).includes('unsure') && (
        <span className="small">
          <Trans>In doubt: the file says “{words}”.</Trans>
        </span>
      )}
      {item.claimedFree.length > 0 && (
        <span className="small">
          <Trans>Called free of {allergens}, for you to confirm later.</Trans>
        </span>
      )}
    </span>
  );
}
