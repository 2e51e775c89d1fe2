import { t } from '@lingui/core/macro';
import { isDiet, listedIn, statusFor } from '../../../domain/menu/diets.ts';
import { summaryLine, type Item } from '../../../domain/menu/item.ts';
import { namedParts, type ComponentsById } from '../../../domain/menu/named-parts.ts';
import { sizesLine } from '../../../domain/menu/sizes.ts';
import { allergenName, allergenSummary } from '../../words/allergens.ts';
import { avoidanceLabel, dietLabel, statusLabelFor } from '../../words/diets.ts';
import { enumerated } from '../../words/format.ts';
import { priceLine } from '../../words/items.ts';
import { kindLabel } from '../../words/manager/details.ts';
import { partsLine } from '../../words/manager/changes.ts';

interface Props {
  item: Item;
  components: ComponentsById;
}

export function ItemLine({ item, components }: Props) {
  const { bin } = item;
  const details = [
    kindLabel(item.kind),
    item.section,
    summaryLine(item),
    item.country !== item.region && item.country,
    bin && t`Bin ${bin}`,
    item.glassware,
    priceLine(item),
  ];
  return (
    <span className="row-text">
      <span className="entry-name">{item.name}</span>
      <span className="small">{details.filter(Boolean).join(' · ')}</span>
      <span className="row-note">{allergenSummary(item.allergens)}</span>
      <ItemNotes item={item} components={components} />
    </span>
  );
}

/** All else that a manager should see of it before it is saved. */
export function ItemNotes({ item, components }: Props) {
  const words = item.unsureOf;
  const parts = partsLine(namedParts(item, components));
  const additions = sizesLine(item.additions);
  const allergens = enumerated(item.claimedFree.map(allergenName));
  const claims = enumerated(item.claimedDiets.map((diet) => dietLabel(diet).toLowerCase()));
  const diets = listedIn(item.diets)
    .filter(isDiet)
    .map((one) => {
      const [diet, status] = [
        avoidanceLabel(one),
        statusLabelFor(one, statusFor(item, one)).toLowerCase(),
      ];
      return t`${diet}: ${status}.`;
    });

  const notes = [
    diets.join(' '),
    parts && t`Components: ${parts}.`,
    additions && t`Additions: ${additions}.`,
    Object.values(item.doubts).includes('unsure') && t`In doubt: the file says “${words}”.`,
    allergens && t`Called free of ${allergens}, for you to confirm later.`,
    claims && t`Marked ${claims}, for you to confirm later.`,
  ];
  return notes.map(
    (note, index) =>
      note && (
        <span key={index} className="small">
          {note}
        </span>
      ),
  );
}
