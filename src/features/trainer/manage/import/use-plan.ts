import { useMemo, useState } from 'react';
import { contradictedNamesakes } from '../../../../domain/menu/import/namesakes.ts';
import {
  looksLikeAllergenSheet,
  planImport,
  type Choices,
} from '../../../../domain/menu/import/plan.ts';
import type { Reading } from '../../../../domain/menu/import/reading.ts';
import type { Workspace } from '../../../../lib/trainer/workspace.ts';

/** What a file would do to a menu, by the manager's choices so far. */
export function usePlan(reading: Reading, allItems: Workspace['items'], menuId: string) {
  const [chosen, setChosen] = useState<Partial<Choices>>({});
  const planned = useMemo(() => {
    const { items: rows, hasPlaceFor } = reading;
    const items = allItems.filter((item) => item.menuId === menuId);
    const others = allItems.filter((item) => item.menuId !== menuId);
    const choices: Choices = {
      isAllergenSheet: looksLikeAllergenSheet(rows),
      settlements: {},
      renamed: {},
      ...chosen,
    };
    return {
      items,
      choices,
      plan: planImport(rows, items, choices, hasPlaceFor),
      elsewhere: contradictedNamesakes(rows, others),
    };
  }, [reading, allItems, menuId, chosen]);
  return { ...planned, choose: (choice: Partial<Choices>) => setChosen({ ...chosen, ...choice }) };
}
