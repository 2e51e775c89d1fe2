import { plural, t } from '@lingui/core/macro';
import { Link, useLocation } from 'wouter';
import { SAMPLE_RESTAURANT, sampleMenu } from '../../../domain/menu/sample-menu.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { FirstSteps } from '../../ui/first-steps.tsx';
import { DialogButton } from '../../ui/manager/dialog-button.tsx';
import { servedAt } from '../../ui/manager/served-at.ts';
import { Screen } from '../../ui/screen.tsx';
import { exportMenu } from './export-menu.ts';
import { MenuForm } from './menu-form.tsx';
import { seasonNote } from './season-note.ts';

const itemsIn = (itemCount: number) => plural(itemCount, { one: '# item', other: '# items' });

export function MenusScreen() {
  const { workspace, today } = useRestaurant();
  const [, navigate] = useLocation();
  const itemsByMenu = Map.groupBy(workspace.items, ({ menuId }) => menuId);

  const actions = (
    <>
      <Link className="button compact" href="/manage/menus/import">
        {t`Import a menu`}
      </Link>
      <DialogButton label={t`New menu`}>
        {() => <MenuForm onSaved={(id) => navigate(`/manage/menus/${id}`)} />}
      </DialogButton>
    </>
  );

  return (
    <Screen title={t`Menus`} width="wide" actions={actions}>
      <FirstSteps />
      {workspace.menus.length === 0 ? (
        <NoMenus />
      ) : (
        <ul className="plain-list rows">
          {workspace.menus.map((menu) => (
            <li key={menu.id}>
              <Link className="row-link" href={`/manage/menus/${menu.id}`}>
                <span className="entry-name">{menu.name}</span>
                <span className="small">
                  {[
                    itemsIn(itemsByMenu.get(menu.id)?.length ?? 0),
                    seasonNote(menu, today),
                    servedAt(menu, workspace),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Screen>
  );
}

function NoMenus() {
  return (
    <div>
      <p>{t`There are no menus yet.`}</p>
      <div className="cluster">
        <Link className="text-button" href="/sample">
          {t`See the sample restaurant`}
        </Link>
        <button
          type="button"
          className="text-button"
          onClick={() => exportMenu(SAMPLE_RESTAURANT, sampleMenu)}
        >
          {t`Download its menu as a template`}
        </button>
      </div>
    </div>
  );
}
