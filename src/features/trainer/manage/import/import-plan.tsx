import { useMutation } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useSearchParams } from 'wouter';
import {
  looksLikeAllergenSheet,
  planImport,
  type Choices,
} from '../../../../domain/menu/import/plan.ts';
import { allergenName } from '../../../../domain/menu/allergens.ts';
import type { ImportedItem } from '../../../../domain/menu/import/reading.ts';
import { KINDS } from '../../../../domain/menu/item.ts';
import { cleanLine } from '../../../../domain/text.ts';
import { counted } from '../../../../domain/wording.ts';
import { supabase } from '../../../../lib/supabase.ts';
import { itemRow } from '../../../../lib/trainer/rows.ts';
import { TextField } from '../../../../ui/field.tsx';
import { SelectField } from '../../../../ui/select-field.tsx';
import { usePlace } from '../../state/place.ts';
import { change } from '../queries.ts';
import { SaveFailure } from '../save-failure.tsx';
import { likeliestMenu, suggestedName } from './destination.ts';
import { DuplicateNames } from './duplicate-names.tsx';
import type { Imported } from './import-preview.tsx';
import { PlanLists } from './plan-lists.tsx';
import { PreviewList } from './preview-list.tsx';

/** Where the rows go, what they would do there, and the button that does it. */
export function ImportPlan({
  rows,
  warningCount,
  onImported,
}: {
  rows: ImportedItem[];
  warningCount: number;
  onImported: (imported: Imported) => void;
}) {
  const { workspace, restaurant } = usePlace();
  const [params] = useSearchParams();
  const [newMenuId] = useState(() => crypto.randomUUID());
  const [wanted, setWanted] = useState(
    () => params.get('menu') ?? likeliestMenu(rows, workspace, restaurant.id),
  );
  const [name, setName] = useState(() => suggestedName(rows, workspace));
  const [chosen, setChosen] = useState<Partial<Choices>>({});
  const [removing, setRemoving] = useState(new Set<string>());
  const [addsNew, setAddsNew] = useState(true);

  // After a save whose answer was lost, the new menu is there, and a second try finds nothing to add.
  const menu = workspace.menus.find(({ id }) => id === (wanted || newMenuId));
  const menuId = menu?.id ?? newMenuId;
  const choices = useMemo(
    (): Choices => ({
      isAllergenSheet: looksLikeAllergenSheet(rows),
      settlements: {},
      renamed: {},
      ...chosen,
    }),
    [rows, chosen],
  );
  const items = useMemo(
    () => workspace.items.filter((item) => item.menuId === menuId),
    [workspace.items, menuId],
  );
  const plan = useMemo(() => planImport(rows, items, choices), [rows, items, choices]);
  const choose = (choice: Partial<Choices>) => setChosen({ ...chosen, ...choice });

  const added = addsNew || items.length === 0 ? plan.added : [];
  const removed = choices.isAllergenSheet
    ? []
    : plan.missing.map(({ id }) => id).filter((id) => removing.has(id));
  const summary = `${counted(added.length, 'new item')}, ${plan.changed.length} changed, ${removed.length} removed.`;
  const toCheck =
    warningCount + plan.duplicates.length + plan.refused.length + plan.unmarked.length;
  const hasWork = added.length + plan.changed.length + removed.length > 0;

  const save = useMutation({
    async mutationFn() {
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
        ...newMenu,
      };
      await change(supabase.rpc('import_items', request));
      onImported({ menuId, summary });
    },
  });

  return (
    <>
      <div className="field-grid part">
        <SelectField
          name="menu"
          label="Import into"
          required={false}
          value={menu?.id ?? ''}
          options={[
            ['', 'A new menu'],
            ...workspace.menus.map((one): [string, string] => [one.id, one.name]),
          ]}
          onChange={({ target }) => setWanted(target.value)}
        />
        {menu ? (
          <SelectField
            name="purpose"
            label="This file is"
            value={String(choices.isAllergenSheet)}
            options={[
              ['false', 'The menu itself'],
              ['true', 'An allergen sheet for it'],
            ]}
            onChange={({ target }) => choose({ isAllergenSheet: target.value === 'true' })}
          />
        ) : (
          <TextField
            name="name"
            label="Name of the menu"
            maxLength={120}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
        <SelectField
          name="kind"
          label="New items are"
          required={false}
          value={choices.kind ?? ''}
          options={[
            ['', 'As we guessed'],
            ['dish', 'All dishes'],
            ['wine', 'All wines'],
            ['drink', 'All other drinks'],
          ]}
          onChange={({ target }) => choose({ kind: KINDS.find((kind) => kind === target.value) })}
        />
      </div>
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
          <label className="checkbox">
            <input
              type="checkbox"
              checked={choices.clearsUnmarked ?? false}
              onChange={({ target }) => choose({ clearsUnmarked: target.checked })}
            />
            Change these to “ask the kitchen”. Otherwise they stay marked.
          </label>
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
          items.length > 0 && (
            <label className="checkbox">
              <input type="checkbox" checked={addsNew} onChange={() => setAddsNew(!addsNew)} />
              Add these to the menu
            </label>
          )
        }
      />
      <div className="stack save-bar">
        <SaveFailure error={save.error} />
        <div className="cluster">
          {(hasWork || save.isPending) && (
            <button
              type="button"
              className="button"
              aria-disabled={save.isPending || undefined}
              onClick={() => save.isPending || save.mutate()}
            >
              {save.isPending ? 'Importing…' : 'Import'}
            </button>
          )}
          <p role="status">
            {hasWork ? summary : 'No changes.'}{' '}
            {plan.unchanged > 0 && `${counted(plan.unchanged, 'item')} already the same.`}
            {toCheck > 0 && <strong> {counted(toCheck, 'thing')} to check above.</strong>}
          </p>
        </div>
      </div>
    </>
  );
}
