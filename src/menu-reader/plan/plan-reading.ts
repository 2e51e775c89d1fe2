import type { Component } from '../../domain/menu/component.ts';
import { ownDiet } from '../../domain/menu/diets.ts';
import { nameKey } from '../../domain/menu/fold.ts';
import type { Item } from '../../domain/menu/item.ts';
import type { ImportedItem, Reading } from '../reading.ts';
import type { Choices } from './choices.ts';
import { matchItems } from './match-items.ts';
import { nestingFault } from './nesting.ts';
import { Pantry } from './pantry.ts';
import { planComponents } from './plan-components.ts';
import type { KitchenPlan } from './plan-saves.ts';
import { looksLikeAllergenSheet, planImport, type Plan } from './plan.ts';
import { areTranslations, asTranslation, translatesMenu } from './translations.ts';

export interface CorrectedReading extends Pick<
  Reading,
  'items' | 'components' | 'allergensWithColumn' | 'foods'
> {
  /** The rows that a manager left out. */
  unticked?: ImportedItem[];
  /** The items before any correction. They tell what the file is, and what it speaks of. */
  asRead?: ImportedItem[];
  /** From a PDF, a photo, a document or a web page. */
  isPrinted?: boolean;
}

/** What the manager has yet to choose is guessed, and comes back with the plan. */
export function planReading(
  reading: CorrectedReading,
  menu: Item[],
  chosen: Partial<Choices> = {},
  {
    components = [],
    avoidedFoods = [],
  }: { components?: Component[]; avoidedFoods?: string[] } = {},
): { choices: Choices; plan: Plan; kitchen: KitchenPlan; leftAlone: Item[] } {
  const { allergensWithColumn, isPrinted } = reading;
  const { items, asRead } = rowsFor(reading, menu, chosen);
  const isAllergenSheet = looksLikeAllergenSheet(asRead) || areTranslations(asRead);
  const choices = { isAllergenSheet, settlements: {}, renamed: {}, ...chosen };
  const pantry = new Pantry(components);
  const changes = planComponents(reading.components, pantry, choices);
  const leftAlone = itemsLeftAlone(reading, menu, choices);
  const rest = menu.filter((item) => !leftAlone.has(item));
  const plan = planImport(items, rest, choices, allergensWithColumn, pantry, { asRead, isPrinted });

  const { planned } = pantry;
  const tracked = new Set(avoidedFoods.map(ownDiet));
  const kitchen = {
    ...changes,
    planned,
    added: [...planned.values()].filter(({ version }) => version === 0),
    foods: reading.foods.filter((food) => !tracked.has(ownDiet(food))),
    fault: nestingFault(planned),
  };
  return { choices, plan, kitchen, leftAlone: [...leftAlone] };
}

function rowsFor(reading: CorrectedReading, menu: Item[], chosen: Partial<Choices>) {
  const { items, asRead = items } = reading;
  return chosen.isAllergenSheet !== false && !reading.isPrinted && translatesMenu(asRead, menu)
    ? { items: items.map(asTranslation), asRead: asRead.map(asTranslation) }
    : { items, asRead };
}

/** The items that unticked rows stand for.  */
function itemsLeftAlone(
  { items, unticked = [] }: CorrectedReading,
  menu: Item[],
  choices: Choices,
) {
  if (unticked.length === 0) return new Set<Item>();
  const matches = matchItems([...items, ...unticked], menu, choices.renamed);
  // Of a sheet's two rows for one dish, the one that is still ticked speaks for it.
  const claimed = new Set(
    items.flatMap((row) => (choices.isAllergenSheet && !matches.has(row) ? nameKey(row.name) : [])),
  );
  return new Set(
    unticked.flatMap((row) => (claimed.has(nameKey(row.name)) ? [] : (matches.get(row) ?? []))),
  );
}
