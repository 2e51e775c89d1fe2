import { t } from '@lingui/core/macro';
import type { Tonight } from '../../../domain/tonight/tonight.ts';
import { pushItem } from '../../api/compose-briefing.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { ItemFinder, type Finding } from './item-finder.tsx';

export function Pushed({ tonight, search, nameOf }: Finding & { tonight: Tonight }) {
  const { workspace, restaurant } = useRestaurant();
  const { served, specials, soldOut, pushed, day } = tonight;
  const chosenId =
    workspace.briefings.find((one) => one.restaurantId === restaurant.id && one.day === day)
      ?.pushedId ?? undefined;
  const chosen = served.find(({ id }) => id === chosenId);
  const inStock = (items: typeof served) =>
    items.filter((item) => !soldOut.some(({ id }) => id === item.id));

  return (
    <section className="menu-section stack" aria-labelledby="pushed">
      <h2 id="pushed">{t`To push`}</h2>
      {chosen && (
        <ul className="plain-list rows composed">
          <li>
            <span className="row-text">
              <span className="entry-name">{nameOf(chosen)}</span>
              {!pushed && (
                <span className="small">{t`It is sold out, so staff are not asked to push it.`}</span>
              )}
            </span>
            <ActionButton
              label={t`Clear`}
              subject={nameOf(chosen)}
              run={() => change(pushItem(restaurant.id, undefined, chosenId))}
            />
          </li>
        </ul>
      )}
      <ItemFinder
        name="push"
        label={chosen ? t`Find something else to push` : t`Find something to push`}
        search={(query) => inStock(search(query))}
        nameOf={nameOf}
        suggested={chosen ? [] : inStock(specials)}
        actions={[[t`Push this`, ({ id }) => pushItem(restaurant.id, id, chosenId)]]}
      />
    </section>
  );
}
