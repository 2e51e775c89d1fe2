import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { asOwn } from '../../../domain/menu/component.ts';
import { savesOf } from '../../../menu-reader/plan/plan-saves.ts';
import type { Choices } from '../../../menu-reader/plan/choices.ts';
import type { CorrectedReading } from '../../../menu-reader/plan/plan-reading.ts';
import { cleanLine } from '../../../domain/text.ts';
import { importItems, saveItems } from '../../api/items.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { Checkbox } from '../../ui/manager/checkbox.tsx';
import { servedAt } from '../../ui/manager/served-at.ts';
import { SharedMenuNotice } from '../../ui/manager/shared-menu-notice.tsx';
import { Namesakes, namesakesOf } from '../../ui/manager/namesakes.tsx';
import { change } from '../../sync/queries.ts';
import { ChangedItems } from './changed-items.tsx';
import type { Imported, Revise, Work } from './draft.ts';
import { DuplicateNames } from './duplicate-names.tsx';
import { ImportBar } from './import-bar.tsx';
import { Destination, ImportSettings } from './import-settings.tsx';
import { KeptMarks } from './kept-marks.tsx';
import { explainNesting, KitchenLists } from './kitchen-lists.tsx';
import { PlanLists } from './plan-lists.tsx';
import { importSummary, sharedRemovalWarning } from './summary.ts';
import { UnmatchedRows } from './unmatched-rows.tsx';
import { useDestination } from './use-destination.ts';
import { usePlan } from './use-plan.ts';

interface Props {
  reading: CorrectedReading;
  newMenuId: string;
  work: Work;
  revise: Revise;
  warningCount: number;
  /** These two are the review's part of the bar. */
  hold: ReactNode;
  tools: ReactNode;
  onImported: (imported: Imported) => Promise<void>;
  /** The review, which stands between where the rows go and what they would do there. */
  children: ReactNode;
}

/** Where the rows go, what they would do there, and the button that does it. */
export function ImportPlan({ reading, newMenuId, work, revise, onImported, ...review }: Props) {
  const { removing, addsNew } = work;
  const { workspace, restaurant } = useRestaurant();
  const { menu, menuId, name, suggested } = useDestination(reading, newMenuId, work);
  const { items, choices, plan, kitchen, contradicted } = usePlan(reading, menuId, work.choices);
  const choose = (choice: Partial<Choices>) => revise({ choices: { ...work.choices, ...choice } });

  const { rowMatches = new Map(), wordingOnly = new Set() } = choices;
  const mayAddAll = items.length > 0 && !choices.isAllergenSheet;
  const added = addsNew || !mayAddAll ? plan.added : [];
  const removed = choices.isAllergenSheet
    ? []
    : plan.missing.map(({ id }) => id).filter((id) => removing.has(id));
  const going = new Set(removed);
  const namesakes = namesakesOf(
    contradicted.filter(({ item }) => !going.has(item.id)),
    work.spared,
    (spared) => revise({ spared }),
  );
  const { withdrawals } = namesakes;
  const changedCount = plan.changed.length + withdrawals.length;
  const summary = importSummary({
    added: added.length,
    changed: changedCount,
    removed: removed.length,
    withdrawn: plan.withdrawnFrom + withdrawals.length,
    components: { added: kitchen.added.length, changed: kitchen.changed.length },
    foods: kitchen.foods.length,
  });
  const changesAnything =
    changedCount > 0 ||
    [added, removed, kitchen.added, kitchen.changed, kitchen.foods].flat().length > 0;
  const wording = {
    wordingOnly,
    onWordingOnly: (rewordings: ReadonlySet<string>) => choose({ wordingOnly: rewordings }),
  };
  const toCheck = [
    plan.duplicates,
    plan.refused,
    kitchen.refused,
    plan.unmarked,
    plan.softened,
    namesakes.found,
  ].flat().length;

  async function save() {
    const elsewhere = withdrawals.filter(({ before }) => before.menuId !== menuId);
    const saves = savesOf({ ...plan, added }, kitchen, wordingOnly, () => crypto.randomUUID());
    const request = {
      ...saves,
      menuId,
      revision: menu?.revision ?? 0,
      stored: items.map(asOwn),
      items: [
        ...saves.items,
        ...withdrawals.map(({ after }) => after).filter((item) => item.menuId === menuId),
      ],
      removedIds: removed,
      newMenu: menu
        ? undefined
        : { name: cleanLine(name) || suggested, restaurantId: restaurant.id },
    };
    await change(saveItems(elsewhere).then(() => importItems(request)));
    await onImported({ menuId, summary });
  }

  return (
    <>
      <Destination menu={menu} name={cleanLine(name) || suggested} />
      {review.children}
      <h2 id="import-plan" className="part">
        <Trans>What importing will do</Trans>
      </h2>
      <ImportSettings
        menu={menu}
        name={name}
        choices={choices}
        onMenu={(id) => revise({ menuId: id })}
        onName={(menuName) => revise({ menuName })}
        onChoose={choose}
      />
      <SharedMenuNotice menuId={menuId} />
      <UnmatchedRows
        rows={plan.unmatched}
        items={items}
        rowMatches={rowMatches}
        onMatch={(matched) => choose({ rowMatches: new Map([...rowMatches, ...matched]) })}
      />
      <Namesakes {...namesakes} />
      <DuplicateNames
        duplicates={plan.duplicates}
        onSettle={(key, settlement) =>
          choose({ settlements: { ...choices.settlements, [key]: settlement } })
        }
      />
      <KeptMarks plan={plan} choices={choices} onChoose={choose} />
      <PlanLists
        plan={plan}
        kitchen={kitchen}
        isAllergenSheet={choices.isAllergenSheet}
        removing={removing}
        isFirstImport={items.length === 0}
        onRemoving={(ids) => revise({ removing: ids })}
        onRename={(rowName, id) => choose({ renamed: { ...choices.renamed, [rowName]: id } })}
        aboveNew={
          mayAddAll && (
            <Checkbox checked={addsNew} onChange={(isTicked) => revise({ addsNew: isTicked })}>
              <Trans>Add these to the menu</Trans>
            </Checkbox>
          )
        }
      >
        <KitchenLists kitchen={kitchen} {...wording} />
        <ChangedItems
          title={t`Changed`}
          changed={plan.changed.map(({ item, ...rest }) => ({
            name: item.name,
            note: item.section,
            ...rest,
          }))}
          {...wording}
        />
      </PlanLists>
      <ImportBar
        summary={changesAnything ? summary : undefined}
        fault={kitchen.fault && explainNesting(kitchen.fault)}
        unchanged={plan.unchanged}
        toCheck={toCheck + review.warningCount}
        hold={review.hold}
        tools={review.tools}
        toMatch={plan.undecided}
        sharedRemoval={
          menu && menu.restaurantIds.length > 1 && removed.length > 0
            ? sharedRemovalWarning(removed.length, servedAt(menu, workspace))
            : undefined
        }
        onImport={save}
      />
    </>
  );
}
