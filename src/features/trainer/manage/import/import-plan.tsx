import { useState } from 'react';
import { useSearchParams } from 'wouter';
import { allergenName } from '../../../../domain/menu/allergens.ts';
import type { Reading } from '../../../../domain/menu/import/reading.ts';
import { cleanLine } from '../../../../domain/text.ts';
import { counted } from '../../../../domain/wording.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { itemRow } from '../../../../lib/trainer/rows.ts';
import { usePlace } from '../../state/place.ts';
import { Checkbox } from '../checkbox.tsx';
import { servedAt } from '../menus/served-at.ts';
import { SharedMenuNotice } from '../menus/shared-menu-notice.tsx';
import { change } from '../queries.ts';
import { ChangedItems } from './changed-items.tsx';
import { likeliestMenu, suggestedName } from './destination.ts';
import { DuplicateNames } from './duplicate-names.tsx';
import { ImportBar } from './import-bar.tsx';
import { ImportSettings } from './import-settings.tsx';
import { PlanLists } from './plan-lists.tsx';
import { PreviewList } from './preview-list.tsx';
import { UnmatchedRows } from './unmatched-rows.tsx';
import { usePlan } from './use-plan.ts';

export interface Imported {
  menuId: string;
  summary: string;
}

/** Where the rows go, what they would do there, and the button that does it. */
export function ImportPlan({
  reading,
  onImported,
}: {
  reading: Reading;
  onImported: (imported: Imported) => void;
}) {
  const { items: rows, warnings } = reading;
  const { workspace, restaurant } = usePlace();
  const [params] = useSearchParams();
  const [newMenuId] = useState(() => crypto.randomUUID());
  const [wanted, setWanted] = useState(
    () => params.get('menu') ?? likeliestMenu(rows, workspace, restaurant.id),
  );
  const [name, setName] = useState(() => suggestedName(rows, workspace));
  const [removing, setRemoving] = useState(new Set<string>());
  const [addsNew, setAddsNew] = useState(true);

  // After a save whose answer was lost, the new menu is there, and a second try finds nothing to add.
  const menu = workspace.menus.find(({ id }) => id === (wanted || newMenuId));
  const menuId = menu?.id ?? newMenuId;
  const { items, choices, choose, plan, elsewhere } = usePlan(reading, workspace.items, menuId);

  const { placements = new Map(), wordingOnly = new Set() } = choices;
  const mayAddAll = items.length > 0 && !choices.isAllergenSheet;
  const added = addsNew || !mayAddAll ? plan.added : [];
  const removed = choices.isAllergenSheet
    ? []
    : plan.missing.map(({ id }) => id).filter((id) => removing.has(id));
  const summary = [
    `${counted(added.length, 'new item')}, ${plan.changed.length} changed, ${removed.length} removed.`,
    plan.withdrawnFrom > 0 &&
      `Free or removable is withdrawn in ${counted(plan.withdrawnFrom, 'item')}.`,
  ]
    .filter(Boolean)
    .join(' ');
  const toCheck = [warnings, plan.duplicates, plan.refused, plan.unmarked, elsewhere].flat().length;

  async function save() {
    const stated = [
      ...plan.changed.map(({ item }) => item),
      ...added.map((item) => ({ ...item, id: crypto.randomUUID() })),
    ];
    const newMenu = menu
      ? {}
      : { name: cleanLine(name) || suggestedName(rows, workspace), restaurant: restaurant.id };
    const request = {
      menu: menuId,
      revision: menu?.revision ?? 0,
      stated_items: stated.map(itemRow),
      removed,
      wording_only: plan.changed
        .filter(({ rewording }) => rewording && wordingOnly.has(rewording))
        .map(({ item }) => item.id),
      ...newMenu,
    };
    await change(supabase.rpc('import_items', request));
    onImported({ menuId, summary });
  }

  return (
    <>
      <ImportSettings
        menu={menu}
        name={name}
        choices={choices}
        onMenu={setWanted}
        onName={setName}
        onChoose={choose}
      />
      <SharedMenuNotice menuId={menuId} />
      <UnmatchedRows
        rows={plan.unmatched}
        items={items}
        placements={placements}
        onPlace={(placed) => choose({ placements: new Map([...placements, ...placed]) })}
      />
      <PreviewList
        title="Promised otherwise on another menu"
        all={elsewhere}
        open
        above={
          <p className="small">
            This import does not reach these. If they are the same dishes, import the file into
            their menu too.
          </p>
        }
      >
        {({ item, allergens }) =>
          `${item.name}, on ${workspace.menus.find(({ id }) => id === item.menuId)?.name}: ${allergens.map(allergenName).join(', ')}`
        }
      </PreviewList>
      <DuplicateNames
        duplicates={plan.duplicates}
        onSettle={(key, settlement) =>
          choose({ settlements: { ...choices.settlements, [key]: settlement } })
        }
      />
      <PreviewList
        title="Marked here, and not in the file"
        all={plan.unmarked}
        open
        above={
          <Checkbox
            checked={choices.clearsUnmarked ?? false}
            onChange={(clearsUnmarked) => choose({ clearsUnmarked })}
          >
            Change these to “ask the kitchen”. Otherwise they stay marked.
          </Checkbox>
        }
      >
        {(item) => `${item.name}: ${item.allergens.map(allergenName).join(', ')}`}
      </PreviewList>
      <PlanLists
        plan={plan}
        isAllergenSheet={choices.isAllergenSheet}
        removing={removing}
        onRemoving={setRemoving}
        onRename={(rowName, id) => choose({ renamed: { ...choices.renamed, [rowName]: id } })}
        aboveNew={
          mayAddAll && (
            <Checkbox checked={addsNew} onChange={setAddsNew}>
              Add these to the menu
            </Checkbox>
          )
        }
      >
        <ChangedItems
          changed={plan.changed}
          wordingOnly={wordingOnly}
          onWordingOnly={(rewordings) => choose({ wordingOnly: rewordings })}
        />
      </PlanLists>
      <ImportBar
        summary={added.length + plan.changed.length + removed.length > 0 ? summary : undefined}
        unchanged={plan.unchanged}
        toCheck={toCheck}
        toPlace={plan.unplaced}
        sharedRemoval={
          menu && menu.restaurantIds.length > 1 && removed.length > 0
            ? `${counted(removed.length, 'item')} will be removed at ${servedAt(menu, workspace)}. This cannot be undone.`
            : undefined
        }
        onImport={save}
      />
    </>
  );
}
