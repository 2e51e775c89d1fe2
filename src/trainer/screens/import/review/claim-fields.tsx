import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { isDiet, type Avoidance } from '../../../../domain/menu/diets.ts';
import type { ImportedItem } from '../../../../menu-reader/reading.ts';
import { Checkbox } from '../../../ui/manager/checkbox.tsx';
import { allergenName } from '../../../words/allergens.ts';
import { dietLabel } from '../../../words/diets.ts';
import { useReview } from './use-review.ts';

/** A claim that was misread can be taken off. None can be added: that takes a confirmation. */
export function ClaimFields({ item }: { item: ImportedItem }) {
  const { typed, type } = useReview();
  const { unclaimed = [] } = typed;
  const claims = [...(item.claimedDiets ?? []), ...(item.claimedFree ?? [])];
  if (claims.length === 0) return null;

  function tick(claim: Avoidance, isKept: boolean) {
    const others = unclaimed.filter((one) => one !== claim);
    type({ ...typed, unclaimed: isKept ? others : [...others, claim] });
  }

  return (
    <fieldset className="field claims">
      <legend className="field-label">
        <Trans>What the file calls it</Trans>
      </legend>
      <p className="small">
        <Trans>Untick what is wrong. The rest waits for you to confirm it after importing.</Trans>
      </p>
      {claims.map((claim) => (
        <Checkbox
          key={claim}
          checked={!unclaimed.includes(claim)}
          onChange={(isKept) => tick(claim, isKept)}
        >
          {claimLabel(claim)}
        </Checkbox>
      ))}
    </fieldset>
  );
}

function claimLabel(claim: Avoidance): string {
  if (isDiet(claim)) return dietLabel(claim);
  const allergens = allergenName(claim);
  return t`Free of ${allergens}`;
}
