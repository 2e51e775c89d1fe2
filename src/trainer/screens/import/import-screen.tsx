import { useState } from 'react';
import { Link } from 'wouter';
import { Screen } from '../../ui/screen.tsx';
import type { Imported } from './import-plan.tsx';
import { ImportPreview } from './import-preview.tsx';
import { SourcePicker, type Source } from './source-picker.tsx';

export function ImportScreen() {
  const [source, setSource] = useState<Source>();
  const [pasted, setPasted] = useState('');
  const [imported, setImported] = useState<Imported>();

  if (imported) {
    return (
      <Screen title="Imported">
        <p role="status" className="notice success">
          {imported.summary}
        </p>
        <p>
          An import never makes anything free of an allergen. Until you confirm, staff are told to
          ask the kitchen.
        </p>
        <div className="cluster form-actions">
          <Link className="button" href="/manage/team/invite">
            Show the QR code
          </Link>
          <Link className="button secondary" href={`/manage/allergens?menu=${imported.menuId}`}>
            Confirm allergens
          </Link>
          <Link className="button secondary" href={`/manage/menus/${imported.menuId}`}>
            See the items
          </Link>
        </div>
      </Screen>
    );
  }

  if (source) {
    const back = (
      <button type="button" className="text-button" onClick={() => setSource(undefined)}>
        ← Choose another file
      </button>
    );
    return (
      <Screen title="Check before importing" width="wide" above={back}>
        <ImportPreview source={source} onImported={setImported} />
      </Screen>
    );
  }

  return (
    <Screen
      title="Import a menu"
      above={
        <Link className="text-button" href="/manage/menus">
          ← Menus
        </Link>
      }
    >
      <p className="lede">
        A menu, a wine list or an allergen sheet, as you have it. You see what we read before
        anything is saved.
      </p>
      <SourcePicker pasted={pasted} onPaste={setPasted} onOpened={setSource} />
    </Screen>
  );
}
