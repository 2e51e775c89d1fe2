import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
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
      <Screen title={t`Imported`}>
        <p role="status" className="notice success">
          {imported.summary}
        </p>
        <p>
          <Trans>
            An import never makes anything free of an allergen. Until you confirm, staff are told to
            ask the kitchen.
          </Trans>
        </p>
        <div className="cluster form-actions">
          <Link className="button" href="/manage/team/invite">
            <Trans>Show the QR code</Trans>
          </Link>
          <Link className="button secondary" href={`/manage/allergens?menu=${imported.menuId}`}>
            <Trans>Confirm allergens</Trans>
          </Link>
          <Link className="button secondary" href={`/manage/menus/${imported.menuId}`}>
            <Trans>See the items</Trans>
          </Link>
        </div>
      </Screen>
    );
  }

  if (source) {
    const back = (
      <button type="button" className="text-button" onClick={() => setSource(undefined)}>
        <Trans>← Choose another file</Trans>
      </button>
    );
    return (
      <Screen title={t`Check before importing`} width="wide" above={back}>
        <ImportPreview source={source} onImported={setImported} />
      </Screen>
    );
  }

  return (
    <Screen
      title={t`Import a menu`}
      above={
        <Link className="text-button" href="/manage/menus">
          <Trans>← Menus</Trans>
        </Link>
      }
    >
      <p className="lede">
        <Trans>
          A menu, a wine list or an allergen sheet, as you have it. You see what we read before
          anything is saved.
        </Trans>
      </p>
      <SourcePicker pasted={pasted} onPaste={setPasted} onOpened={setSource} />
    </Screen>
  );
}
