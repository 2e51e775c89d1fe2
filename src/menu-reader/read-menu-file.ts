// The way from a restaurant's file to a change in its menu:
//
//   bytes
//     → Content   formats/   sheets of rows, or lines
//     → MenuFile  layout/    what each column holds, which a manager may correct
//     → Reading   layout/    items with their reasons to check, each cell read by fields/
//     → Plan      plan/      what those items would change in a menu, and in its components
//
// No step has words of its own: it throws a Refusal, or notes a Remark, by its code.
import type { Component } from '../domain/menu/component.ts';
import { ownDiet } from '../domain/menu/diets.ts';
import type { Item } from '../domain/menu/item.ts';
import { layOut } from './layout/lay-out.ts';
import type { MenuFile } from './layout/menu-file.ts';
import { contentOfFile, contentOfPasted } from './open-content.ts';
import type { Choices } from './plan/choices.ts';
import { nestingFault } from './plan/nesting.ts';
import { Pantry } from './plan/pantry.ts';
import { planComponents } from './plan/plan-components.ts';
import type { KitchenPlan } from './plan/plan-saves.ts';
import { looksLikeAllergenSheet, planImport, type Plan } from './plan/plan.ts';
import type { Reading } from './reading.ts';

export async function openMenuFile(bytes: Uint8Array, foods: string[] = []): Promise<MenuFile> {
  return layOut(await contentOfFile(bytes), foods);
}

export function openPastedText(text: string, foods: string[] = []): MenuFile {
  return layOut(contentOfPasted(text), foods);
}

/** By the layout as it was guessed. */
export async function readMenuFile(bytes: Uint8Array, foods?: string[]): Promise<Reading> {
  return (await openMenuFile(bytes, foods)).read();
}

/** What the manager has yet to choose is guessed, and comes back with the plan. */
export function planReading(
  reading: Reading,
  menu: Item[],
  chosen: Partial<Choices> = {},
  {
    components = [],
    avoidedFoods = [],
  }: { components?: Component[]; avoidedFoods?: string[] } = {},
): { choices: Choices; plan: Plan; kitchen: KitchenPlan } {
  const isAllergenSheet = looksLikeAllergenSheet(reading.items);
  const choices = { isAllergenSheet, settlements: {}, renamed: {}, ...chosen };
  const pantry = new Pantry(components);
  const changes = planComponents(reading.components, pantry, choices);
  const plan = planImport(reading.items, menu, choices, reading.allergensWithColumn, pantry);

  const { planned } = pantry;
  const tracked = new Set(avoidedFoods.map(ownDiet));
  const kitchen = {
    ...changes,
    planned,
    added: [...planned.values()].filter(({ version }) => version === 0),
    foods: reading.foods.filter((food) => !tracked.has(ownDiet(food))),
    fault: nestingFault(planned),
  };
  return { choices, plan, kitchen };
}
