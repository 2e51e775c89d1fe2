import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { allergensThatAre } from '../../../domain/menu/allergens.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { Screen } from '../../ui/screen.tsx';
import type { Imported } from './draft.ts';

export function ImportedScreen({ menuId, summary }: Imported) {
  const items = useRestaurant().workspace.items.filter((item) => item.menuId === menuId);
  // With none, the import has yet to be fetched back.
  const isSettled =
    items.length > 0 && items.every((item) => allergensThatAre('unknown', item).length === 0);
  const confirm = { href: `/manage/allergens?menu=${menuId}`, label: t`Confirm allergens` };
  const invite = { href: '/manage/team/invite', label: t`Show the QR code` };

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
        {(isSettled ? [invite, confirm] : [confirm, invite]).map(({ href, label }, index) => (
          <Link key={href} className={index === 0 ? 'button' : 'button secondary'} href={href}>
            {label}
          </Link>
        ))}
        <Link className="button secondary" href={`/manage/menus/${menuId}`}>
          <Trans>See the items</Trans>
        </Link>
      </div>
    </Screen>
  );
}
