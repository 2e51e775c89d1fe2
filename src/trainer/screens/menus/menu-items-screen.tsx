import { plural, t } from '@lingui/core/macro';
import { useDeferredValue, useMemo, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { allergenWarnings, unexplained } from '../../../domain/menu/ingredient-hints.ts';
import { isSpanishOutdated } from '../../../domain/menu/spanish-description.ts';
import { ownListings } from '../../../domain/menu/own-listings.ts';
import type { Menu, SavedItem } from '../../../domain/team/workspace.ts';
import { TextField } from '../../../ui/field.tsx';
import { deleteMenu } from '../../api/menus.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { ComponentNotices } from '../../ui/manager/component-notices.tsx';
import { DialogButton } from '../../ui/manager/dialog-button.tsx';
import { servedAt } from '../../ui/manager/served-at.ts';
import { SharedMenuNotice } from '../../ui/manager/shared-menu-notice.tsx';
import { NotFound } from '../../ui/not-found.tsx';
import { Screen } from '../../ui/screen.tsx';
import { SoldOutButton } from '../../ui/sold-out-button.tsx';
import { TonightBadges, tonightMarks } from '../../ui/sold-out.tsx';
import { SomeOf } from '../../ui/some-of.tsx';
import { useMenuSearch } from '../../ui/use-menu-search.ts';
import { priceLine, sectionLabel } from '../../words/items.ts';
import { exportMenu } from './export-menu.ts';
import { MenuForm } from './menu-form.tsx';
import { seasonNote } from './season-note.ts';
import { SharingForm } from './sharing-form.tsx';

export function MenuItemsScreen({ params: { menuId } }: { params: { menuId: string } }) {
  const { workspace, today } = useRestaurant();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const query = useDeferredValue(typed);
  const items = useMemo(
    () => workspace.items.filter((item) => item.menuId === menuId),
    [workspace.items, menuId],
  );
  const { components } = workspace;
  const search = useMenuSearch(useMemo(() => ownListings(items, components), [items, components]));
  const menu = workspace.menus.find(({ id }) => id === menuId);
  if (!menu) return <NotFound />;

  const { name } = menu;
  const itemCount = items.length;
  const found = search(query);
  const restaurants = servedAt(menu, workspace);
  const isAllTheirs = menu.servedElsewhere.length === 0;
  const notes = [
    plural(itemCount, { one: '# item', other: '# items' }),
    seasonNote(menu, today),
    restaurants && menu.restaurantIds.length === 1 && t`Served at ${restaurants}`,
  ];

  async function remove() {
    await change(deleteMenu(menuId));
    navigate('/manage/menus', { replace: true });
  }

  const actions = (
    <>
      <Link className="button compact" href={`/manage/menus/${menuId}/items/new`}>
        {t`Add an item`}
      </Link>
      <Link className="button secondary compact" href={`/manage/menus/import?menu=${menuId}`}>
        {t`Import`}
      </Link>
      <Link
        className="button secondary compact"
        href={`/manage/menus/${menuId}/photos`}
      >{t`Photos`}</Link>
      <Link
        className="button secondary compact"
        href="/manage/allergens/components"
      >{t`Components`}</Link>
      {restaurants && (
        <DialogButton label={t`Sharing`} title={t`Share ${name}`}>
          {(close) => <SharingForm menu={menu} onSaved={close} />}
        </DialogButton>
      )}
      {isAllTheirs && (
        <DialogButton label={t`Name and dates`}>
          {(close) => <MenuForm menu={menu} onSaved={close} />}
        </DialogButton>
      )}
    </>
  );

  return (
    <Screen
      title={name}
      width="wide"
      actions={actions}
      above={
        <Link className="text-button" href="/manage/menus">
          ← {t`Menus`}
        </Link>
      }
    >
      <p className="small">{notes.filter(Boolean).join(' · ')}</p>
      <SharedMenuNotice menuId={menuId}>
        {!isAllTheirs && t`Only a director can change its name or dates, or delete it.`}
      </SharedMenuNotice>
      <ComponentNotices menuId={menuId} />
      {items.length === 0 ? (
        <p className="panel">{t`This menu is empty. Add an item, or import a file.`}</p>
      ) : (
        <TextField
          name="search"
          label={t`Find an item`}
          type="search"
          required={false}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      )}
      {items.length > 0 && found.length === 0 && (
        <p role="status">{t`Nothing on this menu matches.`}</p>
      )}
      <SomeOf all={found}>
        {(shown) =>
          [...Map.groupBy(shown, sectionLabel)].map(([section, group]) => (
            <section key={section} className="menu-section">
              <h2>{section}</h2>
              <ItemRows items={group} menu={menu} />
            </section>
          ))
        }
      </SomeOf>
      <div className="part cluster">
        <button
          type="button"
          className="button secondary compact"
          onClick={() => exportMenu(name, items, workspace)}
        >
          {t`Export CSV`}
        </button>
        {isAllTheirs && (
          <ActionButton label={t`Delete menu`} question={t`Delete ${name}?`} run={remove}>
            {restaurants
              ? plural(itemCount, {
                  one: `Its # item will go too, at ${restaurants}.`,
                  other: `Its # items will go too, at ${restaurants}.`,
                })
              : plural(itemCount, {
                  one: 'Its # item will go too.',
                  other: 'Its # items will go too.',
                })}{' '}
            {t`This cannot be undone.`}
          </ActionButton>
        )}
      </div>
    </Screen>
  );
}

function ItemRows({ items, menu }: { items: SavedItem[]; menu: Menu }) {
  const view = useRestaurant();
  const marks = tonightMarks(view);
  return (
    <ul className="plain-list rows">
      {items.map((item) => {
        const season = seasonNote(item, view.today);
        return (
          <li key={item.id}>
            <Link className="row-link" href={`/manage/menus/${menu.id}/items/${item.id}`}>
              <span className="entry-name">{item.name}</span>
              <span className="small">
                {[item.producer, item.vintage, priceLine(item)].filter(Boolean).join(' · ')}
              </span>
              <span className="entry-badges">
                <TonightBadges item={item} marks={marks} />
                {isSpanishOutdated(item) && <span className="badge">{t`Check the Spanish`}</span>}
                {season && <span className="badge">{season}</span>}
                {unexplained(item, allergenWarnings(item)).length > 0 && (
                  <span className="badge">{t`Check allergens`}</span>
                )}
              </span>
            </Link>
            {menu.restaurantIds.includes(view.restaurant.id) && <SoldOutButton item={item} />}
          </li>
        );
      })}
    </ul>
  );
}
