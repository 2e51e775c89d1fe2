import type { Allergens } from './allergens.ts';
import type { Diets, Marked } from './diets.ts';
import { blankItem, type Item } from './item.ts';

export const COMPONENT_KINDS = ['recipe', 'equipment'] as const;

export type ComponentKind = (typeof COMPONENT_KINDS)[number];

/** The database holds these too. A stock in a sauce in a dish is two deep. */
export const MAX_DEPTH = 5;
export const MAX_PARTS = 50;

/** What is said of a dish or a component apart from its parts. Null where that is all there is to say. */
export interface OwnMarks {
  ownAllergens: Allergens | null;
  ownDiets: Diets | null;
}

/** A sauce, stock, dough or garnish, or shared equipment such as a fryer. Its marks are the worked-out ones. */
export interface Component extends Marked, OwnMarks {
  id: string;
  kind: ComponentKind;
  name: string;
  /** For equipment, its oil or water. */
  ingredients: string;
  /** The components that it holds or is cooked in. None can be left off, and equipment has none. */
  parts: string[];
  version: number;
  createdAt?: string;
}

export function blankComponent(id: string, kind: ComponentKind): Component {
  return {
    id,
    kind,
    name: '',
    ingredients: '',
    parts: [],
    allergens: {},
    diets: {},
    ownAllergens: null,
    ownDiets: null,
    version: 0,
  };
}

/** A component as a dish holds it, with all that it holds in turn. */
export interface Held extends Component {
  isOptional: boolean;
  held: Held[];
}

type Holder = Pick<Item, 'parts'> & Partial<Pick<Item, 'optionalParts'>>;

/** Gives the components that a dish or a component holds. Each is resolved once, however many hold it. */
export function partsResolver(components: Component[]): (holder: Holder) => Held[] {
  const resolved = new Map(
    components.map((one): [string, Held] => [one.id, { ...one, isOptional: false, held: [] }]),
  );
  for (const one of resolved.values()) one.held.push(...heldBy(one));

  function heldBy({ parts, optionalParts = [] }: Holder): Held[] {
    return parts.flatMap((id) => {
      const part = resolved.get(id);
      return part && optionalParts.includes(id) ? { ...part, isOptional: true } : (part ?? []);
    });
  }
  return heldBy;
}

/** These and all that they hold, at any depth, each once. */
export function allWithin(held: Held[]): Held[] {
  const found = new Map(held.map((part) => [part.id, part]));
  for (const part of found.values())
    for (const inner of part.held) if (!found.has(inner.id)) found.set(inner.id, inner);
  return [...found.values()];
}

/** With its own marks in place of the worked-out ones. This is what a manager edits and confirms. */
export function asOwn<T extends Marked & Partial<OwnMarks>>(thing: T): T {
  return {
    ...thing,
    allergens: thing.ownAllergens ?? thing.allergens,
    diets: thing.ownDiets ?? thing.diets,
  };
}

/** A component as the rules for confirming see it: a dish of its name, with its own marks. */
export function asDish(component: Component): Item {
  const { id, name, ingredients, parts, allergens, diets } = asOwn(component);
  return { ...blankItem(id, 'dish'), name, ingredients, parts, allergens, diets };
}
