import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { Screen } from './screen.tsx';

export function NotFound() {
  return (
    <Screen title={t`There is nothing here`}>
      <p>
        <Trans>
          It may have been deleted, or it may belong to a restaurant that you cannot open.
        </Trans>
      </p>
      <p>
        <Link className="button" href="/">
          <Trans>Back to the start</Trans>
        </Link>
      </p>
    </Screen>
  );
}
