import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { Screen } from '../../ui/screen.tsx';
import type { Imported } from './draft.ts';

export function ImportedScreen({ menuId, summary }: Imported) {
  return (
    <Screen title={t`Imported`}>
      <p role="status" className="notice success">
        {summary}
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
        <Link className="button secondary" href={`/manage/allergens?menu=${menuId}`}>
          <Trans>Confirm allergens</Trans>
        </Link>
        <Link className="button secondary" href={`/manage/menus/${menuId}`}>
          <Trans>See the items</Trans>
        </Link>
      </div>
    </Screen>
  );
}
