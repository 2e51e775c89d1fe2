import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { allergensThatAre } from '../../../domain/menu/allergens.ts';
import { MarkAll } from '../../ui/manager/mark-select.tsx';
import type { ItemEditing } from '../../ui/manager/use-item-edit.ts';
import { allergenName } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';

type Props = ItemEditing['marks'];

const suggestedBy = ({ item, toCheck }: Props) =>
  allergensThatAre('unknown', item).filter((allergen) => toCheck.get(allergen)?.reason === 'word');

/** A special can be posted with no scrolling, so what its words suggest stands right under them. */
export function Suggested(marks: Props) {
  const suggested = suggestedBy(marks);
  if (suggested.length === 0) return null;
  const allergens = listed(suggested.map(allergenName));
  return (
    <div id="suggested" className="notice editor-note cluster">
      <p>{t`Its words suggest ${allergens}.`}</p>
      <MarkAll all={suggested} as="contains" onMark={marks.onMark}>
        {t`Mark as contained`}
      </MarkAll>
    </div>
  );
}

/** Stands by the button, so that they are not missed. */
export function SuggestedCount(marks: Props) {
  const count = suggestedBy(marks).length;
  return (
    count > 0 && (
      <p role="status" className="small">
        <Trans>
          <a href="#suggested">
            <Plural value={count} one="# allergen" other="# allergens" />
          </a>{' '}
          to mark.
        </Trans>
      </p>
    )
  );
}
