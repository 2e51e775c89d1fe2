import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useMemo } from 'react';
import { Link } from 'wouter';
import { componentOffers } from '../../../domain/menu/component-offers.ts';
import { allWithin, partsResolver, type Component } from '../../../domain/menu/component.ts';
import { dietsOf } from '../../../domain/menu/diets.ts';
import { recipesIn, unlistedFinder } from '../../../domain/menu/unlisted.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { Screen } from '../../ui/screen.tsx';
import { SomeOf } from '../../ui/some-of.tsx';
import { componentSummary, openDiets } from '../../words/manager/components.ts';
import { Offers } from './offers.tsx';

export function ComponentsScreen() {
  const { items, specials, components, company } = useRestaurant().workspace;
  const { offers, uses, unlistedFor } = useMemo(() => {
    const heldBy = partsResolver(components);
    return {
      offers: componentOffers(items, components),
      uses: Map.groupBy(
        [...items, ...specials].flatMap((item) => allWithin(heldBy(item))),
        ({ id }) => id,
      ),
      unlistedFor: unlistedFinder([...items, ...recipesIn(components)], components),
    };
  }, [items, specials, components]);
  const { recipe = [], equipment = [] } = Object.groupBy(components, ({ kind }) => kind);

  function row(component: Component) {
    const count = uses.get(component.id)?.length ?? 0;
    const unlisted = component.kind === 'recipe' ? unlistedFor(component).length : 0;
    return (
      <li key={component.id}>
        <Link className="row-link" href={`/manage/allergens/components/${component.id}`}>
          <span className="entry-name">{component.name}</span>
          <span className="small">
            {componentSummary(component)} {openDiets(component, dietsOf(company))}
          </span>
          <span className="entry-badges">
            <span className="badge">{plural(count, { one: '# dish', other: '# dishes' })}</span>
            {unlisted > 0 && (
              <span className="badge alert">
                {plural(unlisted, { one: '# more names it', other: '# more name it' })}
              </span>
            )}
          </span>
        </Link>
      </li>
    );
  }

  const list = (title: string, all: Component[]) =>
    all.length > 0 && (
      <section className="menu-section">
        <h2>{title}</h2>
        <SomeOf all={all} step={100}>
          {(shown) => <ul className="plain-list rows">{shown.map(row)}</ul>}
        </SomeOf>
      </section>
    );

  const actions = (
    <>
      <Link className="button compact" href="/manage/allergens/components/new">
        {t`Add a component`}
      </Link>
      <Link className="button secondary compact" href="/manage/allergens/components/new?equipment">
        {t`Add equipment`}
      </Link>
    </>
  );

  return (
    <Screen
      title={t`Components`}
      actions={actions}
      above={
        <Link className="text-button" href="/manage/allergens">
          ← {t`Allergens`}
        </Link>
      }
    >
      <p className="lede">
        <Trans>
          Change a sauce, a stock or a dough once, and every dish that holds it follows. A shared
          fryer passes on traces of whatever is cooked in it.
        </Trans>
      </p>
      {list(t`Sauces and other recipes`, recipe)}
      {list(t`Shared equipment`, equipment)}
      <Offers offers={offers} />
      {components.length + offers.length === 0 && (
        <p className="panel">{t`There are none yet, and no two dishes list the same ingredient.`}</p>
      )}
    </Screen>
  );
}
