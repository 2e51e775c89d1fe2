import { changesBetween, type Change } from '../../domain/menu/changes.ts';
import { asDish, type Component } from '../../domain/menu/component.ts';
import { componentFaults } from '../../domain/menu/component-form.ts';
import { listedIn, marksOf, splitMarks, type Marked } from '../../domain/menu/diets.ts';
import type { Faults } from '../../domain/menu/faults.ts';
import type { ImportedComponent, ImportedItem } from '../reading.ts';
import type { Choices } from './choices.ts';
import { coverageOf } from './coverage.ts';
import { merged } from '../merged-rows.ts';
import { matchItems } from './match-items.ts';
import type { Pantry } from './pantry.ts';
import { planRow } from './plan-row.ts';

export interface ComponentChanges {
  /** `after` has its own marks. */
  changed: { before: Component; after: Component; changes: Change[]; rewording?: string }[];
  refused: { text: string; faults: Faults }[];
}

/** Puts a file's components into the pantry, and tells what they change there. */
export function planComponents(
  file: ImportedComponent[],
  pantry: Pantry,
  choices: Choices,
): ComponentChanges {
  const plan: ComponentChanges = { changed: [], refused: [] };
  const refuse = (name: string, faults: Faults) =>
    plan.refused.push({ text: name.slice(0, 120), faults });
  const sound = file.filter(({ name, ingredients = '' }) => {
    const faults = componentFaults({ name, ingredients });
    const isSound = Object.keys(faults).length === 0;
    if (!isSound) refuse(name, faults);
    return isSound;
  });

  const groups = Map.groupBy(sound, ({ id, name }) => id ?? name.toLowerCase());
  const kinds = new Map(
    [...groups.values()].map((group) => [asOneRow(group), group[0]?.kind ?? 'recipe']),
  );
  const rows = [...kinds.keys()];
  const matches = matchItems(rows, [...pantry.stored.values()].map(asDish), {});
  // Every row has its name before any looks for its parts.
  const pairs = [...kinds].map(([row, kind]) => {
    const stored = pantry.stored.get(matches.get(row)?.id ?? '');
    const planned = stored
      ? pantry.plan({ ...stored, name: row.name })
      : pantry.add(row.name, kind);
    return { row, before: stored ?? planned };
  });

  const coverage = coverageOf(rows, []);
  const details = coverage.details.filter((key) => key === 'name' || key === 'ingredients');
  for (const { row, before } of pairs) {
    const { allergens, diets, ownAllergens, ownDiets } = before;
    const planned = planRow(
      { ...asDish(before), allergens, diets, ownAllergens, ownDiets },
      // Another company's export takes back no warning of ours, and equipment holds nothing.
      {
        ...row,
        id: row.id === before.id ? row.id : undefined,
        parts: before.kind === 'recipe' ? row.parts : [],
      },
      details,
      { coverage, pantry, choices: { ...choices, clearsUnmarked: false, acceptsRemovable: false } },
    );
    if (!planned.ok) {
      refuse(row.name, planned.faults);
      continue;
    }

    const { item, rewording } = planned.value;
    const { name, ingredients, parts } = item;
    const own = { ...nothingRemovable(item), ownAllergens: null, ownDiets: null };
    const after = pantry.plan({ ...before, name, ingredients, parts, ...own });
    const changes = changesBetween(asDish(before), asDish(after), pantry.planned);
    if (before.version > 0 && changes.length > 0)
      plan.changed.push({ before, after, changes, rewording });
  }
  return plan;
}

function asOneRow(group: ImportedComponent[]): ImportedItem {
  const rows = group.map((row) => ({ ...row, kind: undefined }));
  return rows.length === 1 && rows[0] ? rows[0] : merged(rows);
}

/** Nothing can be taken out of a sauce. */
function nothingRemovable(thing: Marked): Marked {
  const marks = marksOf(thing);
  const removable = listedIn(marks).filter((one) => marks[one] === 'removable');
  return splitMarks({ ...marks, ...Object.fromEntries(removable.map((one) => [one, 'contains'])) });
}
