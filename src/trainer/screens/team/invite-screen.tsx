import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { renderSVG } from 'uqr';
import { Link } from 'wouter';
import { CopyField } from '../../../ui/copy-field.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { fetchJoinCode, resetJoinLink } from '../../api/joining.ts';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { change } from '../../sync/queries.ts';

export function InviteScreen() {
  const { id, name: restaurant } = useRestaurant().restaurant;
  const query = useQuery({
    queryKey: ['join link', id],
    queryFn: () => fetchJoinCode(id),
  });
  const code = query.data;
  const link = `${location.origin}/app/join/${code}`;
  const reset = (makeNew: boolean) => change(resetJoinLink(id, { makeNew }));

  return (
    <Screen
      title={t`Join ${restaurant}`}
      above={
        <Link className="text-button screen-only" href="/manage/team">
          <Trans>← Team</Trans>
        </Link>
      }
    >
      {query.isPending && (
        <p role="status">
          <Trans>Loading...</Trans>
        </p>
      )}
      {query.isError && <LoadFailure failure={t`We couldn’t load the join link.`} query={query} />}
      {query.isSuccess && !code && (
        <div className="panel stack">
          <p>
            <Trans>
              The link is revoked, so nobody can join. Those who already joined keep their access.
            </Trans>
          </p>
          <div className="cluster">
            <ActionButton className="button" label={t`Make a new link`} run={() => reset(true)} />
          </div>
        </div>
      )}
      {code && (
        <>
          <figure className="panel poster">
            <img
              alt={t`QR code to join ${restaurant}`}
              src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { ecc: 'M', border: 4 }))}`}
              width={320}
              height={320}
            />
            <figcaption>
              <ol className="steps">
                <li>
                  <Trans>Point your phone’s camera at the code.</Trans>
                </li>
                <li>
                  <Trans>Enter your email, and open the link that we send.</Trans>
                </li>
                <li>
                  <Trans>Add the menu to your home screen, and sign in there.</Trans>
                </li>
              </ol>
            </figcaption>
          </figure>
          <div className="stack screen-only">
            <CopyField name="link" label={t`Or send the link`} value={link} />
            <p className="small">
              <Trans>
                Anyone with the code can join as an employee and read the menu, so post it where
                only staff go.
              </Trans>
            </p>
            <div className="cluster">
              <button type="button" className="button compact" onClick={() => print()}>
                <Trans>Print</Trans>
              </button>
              <ActionButton
                label={t`Revoke`}
                question={t`Revoke this link?`}
                run={() => reset(false)}
              >
                <Trans>
                  The link and every printed code stop working. Those who already joined keep their
                  access, and you can make a new link.
                </Trans>
              </ActionButton>
            </div>
          </div>
        </>
      )}
    </Screen>
  );
}
