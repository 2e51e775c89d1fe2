import { Link, useLocation } from 'wouter';
import { SAMPLE_RESTAURANT, sampleMenu } from '../../../domain/menu/sample-menu.ts';
import { counted } from '../../../domain/wording.ts';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { DialogButton } from '../../ui/manager/dialog-button.tsx';
import { exportMenu } from './export-menu.ts';
import { MenuForm } from './menu-form.tsx';
import { seasonNote } from './season-note.ts';
import { servedAt } from '../../ui/manager/served-at.ts';

export function MenusScreen() {
  const { workspace, today } = useRestaurant();
  const [, navigate] = useLocation();
  const itemsByMenu = Map.groupBy(workspace.items, ({ menuId }) => menuId);

  const actions = (
    <>
      <Link className="button compact" href="/manage/menus/import">
        Import a menu
      </Link>
      <DialogButton label="New menu">
        {() => <MenuForm onSaved={(id) => navigate(`/manage/menus/${id}`)} />}
      </DialogButton>
    </>
  );

  return (
    <Screen title="Menus" width="wide" actions={actions}>
      {workspace.menus.length === 0 ? (
        <FirstSteps />
      ) : (
        <ul className="plain-list rows">
          {workspace.menus.map((menu) => (
            <li key={menu.id}>
              <Link className="row-link" href={`/manage/menus/${menu.id}`}>
                <span className="entry-name">{menu.name}</span>
                <span className="small">
                  {[
                    counted(itemsByMenu.get(menu.id)?.length ?? 0, 'item'),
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

function FirstSteps() {
  return (
    <div className="panel stack">
      <h2>Three steps to a team that knows the menu</h2>
      <ol className="steps">
        <li>
          <p>
            <strong>Import the menu or wine list that you already have.</strong> A spreadsheet, an
            export from your point of sale, or pasted text will do.
          </p>
        </li>
        <li>
          <p>
            <strong>Confirm its allergens.</strong> Until you do, staff are told to ask the kitchen.
          </p>
        </li>
        <li>
          <p>
            <strong>Show your team the QR code.</strong> They join from their own phones.
          </p>
        </li>
      </ol>
      <div className="cluster">
        <Link className="text-button" href="/sample">
          See the sample restaurant
        </Link>
        <button
          type="button"
          className="text-button"
          onClick={() => exportMenu(SAMPLE_RESTAURANT, sampleMenu)}
        >
          Download its menu as a template
        </button>
      </div>
    </div>
  );
}
