import { t } from '@lingui/core/macro';
import { ALLERGENS, allergensThatAre, isMarked } from '../../../domain/menu/allergens.ts';
import { allWithin, asOwn, partsResolver, type Component } from '../../../domain/menu/component.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { dishNamer } from '../../ui/manager/dish-names.ts';
import { allergenName } from '../../words/allergens.ts';
import { listed, listedUpTo } from '../../words/format.ts';

const MOST_NAMED = 6;

/** What equipment gives to all that is cooked in it, as it was last saved. Its own marks do not show that. */
export function PassedOn({ equipment }: { equipment: Component }) {
  const { workspace } = useRestaurant();
  const { items, specials, components } = workspace;
  const heldBy = partsResolver(components);
  const traces = listed(ALLERGENS.filter((one) => isMarked(equipment, one)).map(allergenName));
  const open = allergensThatAre('unknown', equipment);

  const cooked = [...items, ...specials, ...components].filter(({ parts }) =>
    parts.includes(equipment.id),
  );
  const inIt = new Map(
    [...cooked, ...allWithin(cooked.flatMap(heldBy))].map((one) => [one.id, one]),
  );
  const unsure = [...inIt.values()].filter((thing) =>
    open.some((one) => !asOwn(thing).allergens[one]),
  );
  const causes = listedUpTo(MOST_NAMED, unsure.map(dishNamer(workspace)));
  const allergens = listed(open.map(allergenName));

  return (
    (traces || causes) && (
      <div className="notice stack">
        {traces && <p>{t`It passes on traces of ${traces}.`}</p>}
        {causes && (
          <p>{t`Nothing in it can be free of ${allergens} until you settle ${causes}.`}</p>
        )}
      </div>
    )
  );
}
