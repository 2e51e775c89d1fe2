import { useMemo } from 'react';
import { contradictions } from '../../../domain/menu/contradictions.ts';
import type { Choices } from '../../../menu-reader/plan/choices.ts';
import { planReading, type CorrectedReading } from '../../../menu-reader/plan/plan-reading.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { itemsServedWith } from '../../ui/manager/namesakes.tsx';

/** What a file would do to a menu, by the manager's choices so far. */
export function usePlan(reading: CorrectedReading, menuId: string, chosen: Partial<Choices>) {
  const { workspace, restaurant } = useRestaurant();
  const { components } = workspace;
  const { avoidedFoods } = workspace.company;
  const planned = useMemo(() => {
    const items = workspace.items.filter((item) => item.menuId === menuId);
    const { choices, plan, kitchen, leftAlone } = planReading(reading, items, chosen, {
      components,
      avoidedFoods,
    });

    // Of a row that matches nothing here, the manager is asked which dish of this menu it means.
    const unmatched = new Set(plan.unmatched.map(({ name }) => name));
    const missing = new Set([...plan.missing, ...leftAlone]);
    const contradicted = contradictions(
      reading.items.filter(({ name }) => !unmatched.has(name)),
      items.filter((item) => missing.has(item)),
    );
    return { items, choices, plan, kitchen, contradicted };
  }, [reading, workspace.items, components, avoidedFoods, menuId, chosen]);

  const elsewhere = useMemo(() => {
    const served = itemsServedWith(workspace, menuId, restaurant.id);
    return contradictions(
      reading.items,
      served.filter((item) => item.menuId !== menuId),
    );
  }, [reading, workspace, restaurant.id, menuId]);

  return {
    ...planned,
    contradicted: [...planned.contradicted, ...elsewhere],
  };
}
