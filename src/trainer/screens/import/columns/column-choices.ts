import { t } from '@lingui/core/macro';
import { ALLERGENS } from '../../../../domain/menu/allergens.ts';
import type { Diet } from '../../../../domain/menu/diets.ts';
import { DETAILS } from '../../../../domain/menu/item.ts';
import type { Column } from '../../../../menu-reader/layout/column.ts';
import type { Field } from '../../../../menu-reader/layout/field-headings.ts';
import { allergenName, statusLabel } from '../../../words/allergens.ts';
import { avoidanceName, dietLabel, isWayOfEating } from '../../../words/diets.ts';
import { listed } from '../../../words/format.ts';
import { detailLabel } from '../../../words/manager/details.ts';
import { sizeLabel } from '../../../words/sizes.ts';

const FIELDS: Field[] = [...DETAILS, 'dietary', 'parts', 'variation', 'categories', 'id'];

/** All that a manager may say a column holds. */
export const columnChoices = (heading: string, diets: Diet[]): Column[] => [
  { holds: 'nothing' },
  ...FIELDS.map((field): Column => ({ holds: 'field', field })),
  ...(heading ? [{ holds: 'size' as const, labels: [heading.replaceAll(';', ',')] }] : []),
  ...(['contains', 'may_contain', 'removable', 'free'] as const).map((status): Column => ({
    holds: 'allergen-list',
    status,
  })),
  ...(['contains', 'may_contain', 'free'] as const).flatMap((meaning) =>
    ALLERGENS.map((allergen): Column => ({ holds: 'marks', allergens: [allergen], meaning })),
  ),
  ...diets.map((diet): Column => ({ holds: 'diet', diet, meaning: 'suits' })),
  ...diets
    .filter((diet) => !isWayOfEating(diet))
    .map((diet): Column => ({ holds: 'diet', diet, meaning: 'contains' })),
];

export function columnLabel(column: Column): string {
  switch (column.holds) {
    case 'nothing':
      return t`Not imported`;
    case 'field':
      return fieldLabel(column.field);
    case 'size': {
      const sizes = column.labels.map(sizeLabel).join(' / ');
      return t`Price of a size: ${sizes}`;
    }
    case 'diet': {
      const [diet, food] = [dietLabel(column.diet), avoidanceName(column.diet)];
      if (column.meaning === 'suits') return t`Diet: ${diet}`;
      return isWayOfEating(column.diet) ? t`Not ${food}` : t`Contains ${food}`;
    }
    case 'allergen-list': {
      const status = statusLabel(column.status);
      return t`${status} (a list of allergens)`;
    }
    case 'marks': {
      const allergens = listed(column.allergens.map(allergenName));
      if (column.meaning === 'free') return t`Free of ${allergens}`;
      return column.meaning === 'contains' ? t`Contains ${allergens}` : t`May contain ${allergens}`;
    }
  }
}

function fieldLabel(field: Field): string {
  switch (field) {
    case 'dietary':
      return t`Diets (a list, such as V, GF)`;
    case 'parts':
      return t`Components`;
    case 'ownMarks':
      return t`Marks apart from its components`;
    case 'claims':
      return t`Claims to confirm`;
    case 'translatedFrom':
      return t`What the Spanish was written for`;
    case 'variation':
      return t`Size or variation`;
    case 'categories':
      return t`Categories`;
    case 'id':
      return t`MenuFluent ID`;
    default:
      return detailLabel(field);
  }
}
