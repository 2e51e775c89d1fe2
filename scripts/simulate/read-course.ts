import { partsResolver, type Component } from '../../src/domain/menu/component.ts';
import { KINDS, type Item } from '../../src/domain/menu/item.ts';
import { marksResolver } from '../../src/domain/menu/worked-out.ts';
import { courseOf, type Course } from '../../src/domain/training/course.ts';
import { planReading } from '../../src/menu-reader/plan/plan-reading.ts';
import type { Reading } from '../../src/menu-reader/reading.ts';

/** What staff would learn once these were imported: each as a menu, or a sheet onto those before it. */
export function courseFrom(readings: Reading[], today: string): Course {
  let items: (Item & { menuName: string })[] = [];
  const kitchen = new Map<string, Component>();
  for (const [file, reading] of readings.entries()) {
    const pantry = { components: [...kitchen.values()] };
    const onto = planReading(reading, items, {}, pantry);
    const isSheet = onto.choices.isAllergenSheet && items.length > 0;
    const planned = isSheet ? onto : planReading(reading, [], { isAllergenSheet: false }, pantry);
    const changed = new Map(planned.plan.changed.map(({ item }) => [item.id, item]));
    const added = planned.plan.added.map((item, index) => ({
      ...item,
      id: `${file}-${index}`,
      menuName: String(file),
    }));
    items = [...items.map((item) => ({ ...item, ...changed.get(item.id) })), ...added];
    for (const one of planned.kitchen.planned.values()) kitchen.set(one.id, one);
  }

  // A learner's ease is drawn by a fact's place, and the order of the files should not move the figures.
  items.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));

  // The database's part.
  const marksOf = marksResolver(items, [...kitchen.values()]);
  const workedOut = <T extends Item | Component>(thing: T) => ({
    ...thing,
    ownAllergens: thing.allergens,
    ownDiets: thing.diets,
    ...marksOf(thing),
  });
  const heldBy = partsResolver([...kitchen.values()].map(workedOut));
  return courseOf(
    items.map((item) => ({ ...workedOut(item), held: heldBy(item) })),
    today,
  );
}
