import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo, type ReactNode } from 'react';
import { nearNames } from '../../../domain/menu/near-names.ts';
import type { Plan } from '../../../menu-reader/plan/plan.ts';
import type { KitchenPlan } from '../../../menu-reader/plan/plan-saves.ts';
import type { Item } from '../../../domain/menu/item.ts';
import { Checkbox, withTicks } from '../../ui/manager/checkbox.tsx';
import { faultSummary } from '../../words/manager/faults.ts';
import { ItemLine } from './item-line.tsx';
import { PreviewList } from './preview-list.tsx';

interface Props {
  plan: Plan;
  kitchen: KitchenPlan;
  isAllergenSheet: boolean;
  /** Into an empty menu, the new items are just those that were reviewed. */
  isFirstImport: boolean;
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
  kitchen,
  isAllergenSheet,
  isFirstImport,
  aboveNew,
  removing,
  onRemoving,
  onRename,
  children,
}: Props) {
  const { added, missing } = plan;
  const refused = [...kitchen.refused, ...plan.refused];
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
      <PreviewList title={t`Rows that cannot be saved`} all={refused} open>
        {({ text, faults }) => (
          <p className="row-text">
            <span>{t`“${text}”`}</span>
            <span className="small">{faultSummary(faults)}</span>
          </p>
        )}
      </PreviewList>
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
      <PreviewList title={t`New`} all={added} open={!isFirstImport} above={aboveNew}>
        {(item) => <ItemLine item={item} components={kitchen.planned} />}
      </PreviewList>
      {isAllergenSheet ? (
        <PreviewList title={t`Not in this sheet, and left as they are`} all={missing}>
          {(item) => <ItemLine item={item} components={kitchen.planned} />}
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
              <ItemLine item={item} components={kitchen.planned} />
            </Checkbox>
          )}
        </PreviewList>
      )}
    </>
  );
}
