import { asOwn } from '../../../domain/menu/component.ts';
import type { CorrectedReading } from '../../../menu-reader/plan/plan-reading.ts';
import { savesOf } from '../../../menu-reader/plan/plan-saves.ts';
import { importItems, saveItems } from '../../api/items.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { namesakesOf } from '../../ui/manager/namesakes.tsx';
import { servedAt } from '../../ui/manager/served-at.ts';
import type { Imported, Revise, Work } from './draft.ts';
import { importSummary, sharedRemovalWarning } from './summary.ts';
import { useDestination } from './use-destination.ts';
import { usePlan } from './use-plan.ts';

/** The plan with the manager's ticks applied: what it comes to, and how to save it. */
export function useImport(
  reading: CorrectedReading,
  newMenuId: string,
  work: Work,
  revise: Revise,
) {
  const { removing, addsNew } = work;
  const { workspace, restaurant } = useRestaurant();
  const destination = useDestination(reading, newMenuId, work);
  const { menu, menuId, savedName } = destination;
  const { items, choices, plan, kitchen, contradicted } = usePlan(reading, menuId, work.choices);

  const { wordingOnly = new Set() } = choices;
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
  const toCheck = [
    plan.duplicates,
    plan.refused,
    kitchen.refused,
    plan.unmarked,
    plan.softened,
    namesakes.found,
  ].flat().length;

  async function save(): Promise<Imported> {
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
      newMenu: menu ? undefined : { name: savedName, restaurantId: restaurant.id },
    };
    await change(saveItems(elsewhere).then(() => importItems(request)));
    return { menuId, summary };
  }

  return {
    ...destination,
    items,
    choices,
    plan,
    kitchen,
    namesakes,
    mayAddAll,
    toCheck,
    save,
    summary: changesAnything ? summary : undefined,
    sharedRemoval:
      menu && menu.restaurantIds.length > 1 && removed.length > 0
        ? sharedRemovalWarning(removed.length, servedAt(menu, workspace))
        : undefined,
  };
}
