import { t } from '@lingui/core/macro';
import { allergensThatAre } from '../../../domain/menu/allergens.ts';
import { whatToLeaveOut } from '../../../domain/menu/leave-out.ts';
import { descriptionFor } from '../../../domain/menu/spanish-description.ts';
import type { Served } from '../../../domain/tonight/served-today.ts';
import type { Tonight } from '../../../domain/tonight/tonight.ts';
import { allergenLabel, allergenSummary } from '../../words/allergens.ts';
import { currentLanguage } from '../../words/format.ts';
import { priceLine } from '../../words/items.ts';

/** The note, the specials and what to push. An allergen is never cut to save the page. */
export function SheetBriefing({
  tonight: { note, specials, pushed, soldOut },
}: {
  tonight: Tonight;
}) {
  const onOffer = specials.filter((special) => !soldOut.includes(special));
  if (!note && !pushed && onOffer.length === 0) return null;
  const name = pushed?.name;
  return (
    <section className="menu-section sheet-briefing">
      <h2>{t`Tonight`}</h2>
      {note && <p className="sheet-note">{note}</p>}
      {onOffer.map((special) => (
        <Special key={special.id} item={special} />
      ))}
      {name && (
        <p>
          <strong>{t`To push: ${name}.`}</strong>
        </p>
      )}
    </section>
  );
}

function Special({ item }: { item: Served }) {
  const { text, lang } = descriptionFor(item, currentLanguage());
  const leaveOut =
    allergensThatAre('removable', item).length > 0 && whatToLeaveOut(item, allergenLabel);
  return (
    <div>
      <p className="two-lines">
        <strong>{[item.name, priceLine(item)].filter(Boolean).join(' · ')}.</strong>{' '}
        <span lang={lang}>{text || item.ingredients}</span>
      </p>
      <p>
        {allergenSummary(item.allergens)} {leaveOut && t`Leave out: ${leaveOut}.`} {theRest(item)}
      </p>
    </div>
  );
}

/** Paper is not refreshed, so it calls nothing free. */
const theRest = ({ allergens }: Served) =>
  allergenSummary(allergens)
    ? t`For any other allergy, check the app or ask the kitchen.`
    : t`For any allergy, check the app or ask the kitchen.`;
