import type { Allergen, AllergenStatus } from '../../domain/menu/allergens.ts';
import type { Diet } from '../../domain/menu/diets.ts';
import type { Legend } from '../fields/allergen-cells.ts';
import type { MarksKey } from '../fields/allergen-codes.ts';
import type { Field } from './field-headings.ts';

export type Column =
  | { holds: 'field'; field: Field }
  /** A mark in the cell says that the allergens are there, may be there, or are absent. */
  | { holds: 'marks'; allergens: Allergen[]; meaning: 'contains' | 'may_contain' | 'free' }
  | { holds: 'allergen-list'; status: AllergenStatus }
  /** A mark says that the item suits the diet, or that it holds the food. */
  | { holds: 'diet'; diet: Diet; meaning: 'suits' | 'contains' }
  /** The price of one size, or of each of several. */
  | { holds: 'size'; labels: string[] }
  /** `isTicked` is for a column of marks whose heading we do not read, until a manager says what it holds. */
  | { holds: 'nothing'; isTicked?: true };

/** What a table's cells are read by. */
export interface TableKey {
  columns: Column[];
  legend: Legend;
  dietKey: MarksKey;
}

export const fieldIn = (column: Column | undefined) =>
  column?.holds === 'field' ? column.field : undefined;

/** These are often spread over two columns. */
export const mayRepeat = (field: Field) => field === 'region' || field === 'dietary';

export const indexOfField = (columns: Column[], field: Field) =>
  columns.findIndex((column) => fieldIn(column) === field);
