import { t } from '@lingui/core/macro';
import { relabelled } from '../../../domain/menu/leave-out.ts';
import type { Listing } from '../../../domain/menu/served-items.ts';
import { allergenLabel } from '../../words/allergens.ts';
import { listed } from '../../words/format.ts';
import { partName } from '../../words/sources.ts';

/** An item with every word that its confirmation will belong to. */
export function ItemWording({ item }: { item: Listing }) {
  const { ingredients, garnish, method, tableLine } = item;
  const leaveOut = relabelled(item.leaveOut, allergenLabel);
  const parts = listed((item.held ?? []).map(partName));
  return (
    <>
      <span className="entry-name">{item.name}</span>
      <span className="small">{[item.section, item.description].filter(Boolean).join(' · ')}</span>
      {item.descriptionEs && (
        <span className="small" lang="es">
          {item.descriptionEs}
        </span>
      )}
      {item.kind !== 'wine' && !ingredients && (
        <span className="small">{t`No ingredients are listed.`}</span>
      )}
      {ingredients && <span className="small">{t`Ingredients: ${ingredients}`}</span>}
      {garnish && <span className="small">{t`Garnish: ${garnish}`}</span>}
      {method && <span className="small">{t`Method: ${method}`}</span>}
      {leaveOut && <span className="small">{t`Leave out: ${leaveOut}`}</span>}
      {tableLine && <span className="small">{t`At the table: ${tableLine}`}</span>}
      {parts && <span className="small">{t`You confirm it apart from the ${parts}.`}</span>}
    </>
  );
}
