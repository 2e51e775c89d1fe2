import { t } from '@lingui/core/macro';
import { DOUBTED_BY, type CheckedField } from '../../../../menu-reader/origin.ts';
import type { ImportedItem } from '../../../../menu-reader/reading.ts';
import { isPriced } from '../../../../menu-reader/review/pricing.ts';
import type { ItemRow } from '../../../../menu-reader/review/row.ts';
import { allergenName } from '../../../words/allergens.ts';
import { listed } from '../../../words/format.ts';
import { explainRemark } from '../../../words/manager/file-remarks.ts';

/** A sentence or two for each doubt: the reader's own reason, where it gave one. */
export function whatToCheck({ item, needsCheck, warnings }: ItemRow): string[] {
  const sentences = needsCheck.flatMap((field) => {
    const reasons = warnings
      .filter(({ reason }) => DOUBTED_BY[reason.code] === field)
      .map(({ text, reason }) => {
        const why = explainRemark(reason);
        return text === item.name ? why : t`“${text}”: ${why}`;
      });
    return reasons.length > 0 ? reasons : inGeneral(field, item);
  });
  return [...new Set(sentences)];
}

function inGeneral(field: CheckedField, item: ImportedItem): string {
  switch (field) {
    case 'name':
      return t`Check the name, and that this is one item.`;
    case 'price':
      return isPriced(item)
        ? t`Check the price.`
        : t`No price was found. Check whether it has one.`;
    case 'allergens': {
      const suggested = listed((item.doubted ?? []).map(allergenName));
      return suggested
        ? t`Check the allergens: the file’s words suggest ${suggested}.`
        : t`Check the allergens.`;
    }
    case 'diets':
      return t`Check the diet marks.`;
    case 'description':
      return t`Check the description.`;
    case 'dates':
      return t`Check the dates.`;
  }
}
