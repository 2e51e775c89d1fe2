import { t } from '@lingui/core/macro';
import { Link } from 'wouter';
import { ALLERGENS, allergensThatAre } from '../../../domain/menu/allergens.ts';
import { ownListings } from '../../../domain/menu/own-listings.ts';
import { formerPromises } from '../../../domain/tonight/former-promises.ts';
import type { Served } from '../../../domain/tonight/served-today.ts';
import type { Tonight } from '../../../domain/tonight/tonight.ts';
import { serveSpecial } from '../../api/compose-briefing.ts';
import { confirmFree } from '../../api/items.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ItemPhoto } from '../../ui/item-photo.tsx';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { allergenName, allergenSummary } from '../../words/allergens.ts';
import { dietLabel } from '../../words/diets.ts';
import { listed, listedUpTo } from '../../words/format.ts';
import { priceLine } from '../../words/items.ts';
import { KeepBox } from './keep-box.tsx';
import { InEquipment, PastSpecials } from './past-specials.tsx';
import { StockBadge } from './stock-badge.tsx';

export function Specials({ tonight: { specials, soldOut, runningLow } }: { tonight: Tonight }) {
  function stockOf(special: Served) {
    const isAmong = (items: Served[]) => items.some(({ id }) => id === special.id);
    return isAmong(soldOut) ? 'out' : isAmong(runningLow) ? 'low' : undefined;
  }
  return (
    <section className="menu-section stack" aria-labelledby="specials">
      <h2 id="specials">{t`Specials`}</h2>
      {specials.length > 0 && (
        <ul className="plain-list rows composed">
          {specials.map((special) => (
            <SpecialRow key={special.id} special={special} stock={stockOf(special)} />
          ))}
        </ul>
      )}
      <p>
        <Link className="button" href="/manage/tonight/specials/new">
          {t`Add a special`}
        </Link>
      </p>
      <InEquipment />
      <PastSpecials />
    </section>
  );
}

const MOST_NAMED = 3;

function allergenLine(special: Served): string {
  const open = allergensThatAre('unknown', special);
  const warnings = allergenSummary(special.allergens);
  if (open.length === ALLERGENS.length) return t`Every allergen reads “ask the kitchen”.`;
  if (open.length === 0)
    return warnings
      ? `${warnings} ${t`The rest are confirmed free.`}`
      : t`Confirmed free of every allergen that we track.`;
  const allergens = listedUpTo(MOST_NAMED, open.map(allergenName));
  return `${warnings} ${t`Not confirmed: ${allergens}.`}`;
}

function SpecialRow({ special, stock }: { special: Served; stock?: 'out' | 'low' }) {
  const { restaurant } = useRestaurant();
  const { id, name, endsOn } = special;
  const serve = (serving: Parameters<typeof serveSpecial>[2]) =>
    change(serveSpecial(restaurant.id, id, serving));

  return (
    <li>
      <div className="composed-lead">
        <ItemPhoto item={special} size="thumb" />
        <Link className="row-link" href={`/manage/tonight/specials/${id}`}>
          <span className="entry-name">
            {name} {stock && <StockBadge stock={stock} />}
          </span>
          <span className="small">{allergenLine(special)}</span>
        </Link>
        <span className="entry-price">{priceLine(special)}</span>
      </div>
      <SameAsBefore special={special} />
      <KeepBox
        subject={name}
        isKept={endsOn === null}
        save={(isKept) => serve(isKept ? 'kept' : 'tonight')}
      />
      <ActionButton label={t`Take off`} subject={name} run={() => serve('off')} />
    </li>
  );
}

/** A confirmation belongs to the dish as the manager saw it, so its words are in view again. */
function SameAsBefore({ special }: { special: Served }) {
  const [own = special] = ownListings([special], useRestaurant().workspace.components);
  const former = formerPromises(own);
  if (former.allergens.length + former.diets.length === 0) return null;
  const { id, menuId, version, name, description, ingredients } = special;
  const allergens = listed(former.allergens.map(allergenName));
  const diets = listed(former.diets.map((diet) => dietLabel(diet).toLowerCase()));

  return (
    <div className="notice stack">
      <p>
        <strong>{t`Is it made the same way today?`}</strong> {description} {ingredients}
      </p>
      <p>
        {allergens && t`Last time it was confirmed free of ${allergens}.`}{' '}
        {diets && t`It was confirmed as ${diets}.`}{' '}
        {t`Until you confirm that, staff see “ask the kitchen”.`}
      </p>
      <div className="cluster">
        <ActionButton
          label={t`It is the same: confirm`}
          subject={name}
          run={() => change(confirmFree(menuId, [{ id, version, ...former, despite: [] }]))}
        />
      </div>
    </div>
  );
}
