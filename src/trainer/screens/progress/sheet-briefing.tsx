import { t } from '@lingui/core/macro';
import { allergensThatAre } from '../../../domain/menu/allergens.ts';
import { whatToLeaveOut } from '../../../domain/menu/leave-out.ts';
import { descriptionFor } from '../../../domain/menu/spanish-description.ts';
import type { Served } from '../../../domain/tonight/served-today.ts';
import type { Tonight } from '../../../domain/tonight/tonight.ts';
import { allergenLabel, allergenSummary } from '../../words/allergens.ts';
import { currentLanguage } from '../../words/format.ts';
import { priceLine } from '../../words/items.ts';
import { namerAmong, namesAmong } from '../../words/namesakes.ts';

const MOST_SOLD_OUT = 15;

/** The whole briefing, in one block. An allergen is never cut to save the page. */
export function SheetBriefing({ tonight }: { tonight: Tonight }) {
  const { note, specials, pushed, soldOut, runningLow, served } = tonight;
  const nameOf = namerAmong(served);
  const name = pushed && nameOf(pushed);
  const gone = namesAmong(served, soldOut);
  const unlistedCount = gone.length - MOST_SOLD_OUT;
  const names = namesAmong(served, runningLow).join(' · ');
  return (
    <section className="menu-section sheet-briefing">
      <h2>{t`Tonight`}</h2>
      {note && <p className="sheet-note">{note}</p>}
      {specials
        .filter((special) => !soldOut.includes(special))
        .map((special) => (
          <Special key={special.id} item={special} name={nameOf(special)} />
        ))}
      {name && (
        <p>
          <strong>{t`To push: ${name}.`}</strong>
        </p>
      )}
      <p className="four-lines">
        <strong>{t`Sold out`}:</strong> {gone.slice(0, MOST_SOLD_OUT).join(' · ') || t`Nothing.`}
      </p>
      {unlistedCount > 0 && (
        <p className="small">{t`And ${unlistedCount} more: see the menu in the app.`}</p>
      )}
      {names && (
        <p>
          <strong>{t`Running low`}:</strong> {names}
        </p>
      )}
    </section>
  );
}

function Special({ item, name }: { item: Served; name: string }) {
  const { text, lang } = descriptionFor(item, currentLanguage());
  const leaveOut =
    allergensThatAre('removable', item).length > 0 && whatToLeaveOut(item, allergenLabel);
  return (
    <div>
      <p className="two-lines">
        <strong>{[name, priceLine(item)].filter(Boolean).join(' · ')}.</strong>{' '}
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
