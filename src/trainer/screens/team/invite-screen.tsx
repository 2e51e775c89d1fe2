import { supabase } from '../../../lib/supabase.ts';
import { useQuery } from '@tanstack/react-query';
import { renderSVG } from 'uqr';
import { Link } from 'wouter';
import { resultOf } from '../../../lib/query-result.ts';
import { rpc } from '../../api/client.ts';
import { CopyField } from '../../../ui/copy-field.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Screen } from '../../ui/screen.tsx';
import { useRestaurant } from '../../sync/restaurant.ts';
import { ActionButton } from '../../ui/manager/action-button.tsx';
import { change } from '../../sync/queries.ts';

export function InviteScreen() {
  const { restaurant } = useRestaurant();
  const query = useQuery({
    queryKey: ['join link', restaurant.id],
    queryFn: () =>
      resultOf(supabase.from('join_links').select('code').eq('restaurant_id', restaurant.id)),
  });
  const code = query.data?.[0]?.code;
  const link = `${location.origin}/app/join/${code}`;
  const reset = (makeNew: boolean) =>
    change(rpc('reset_join_link', { restaurant: restaurant.id, make_new: makeNew }));

  return (
    <Screen
      title={`Join ${restaurant.name}`}
      above={
        <Link className="text-button screen-only" href="/manage/team">
          ← Team
        </Link>
      }
    >
      {query.isPending && <p role="status">Loading...</p>}
      {query.isError && <LoadFailure what="the join link" query={query} />}
      {query.isSuccess && !code && (
        <div className="panel stack">
          <p>
            The link is revoked, so nobody can join. Those who already joined keep their access.
          </p>
          <div className="cluster">
            <ActionButton className="button" label="Make a new link" run={() => reset(true)} />
          </div>
        </div>
      )}
      {code && (
        <>
          <figure className="panel poster">
            <img
              alt={`QR code to join ${restaurant.name}`}
              src={`data:image/svg+xml,${encodeURIComponent(renderSVG(link, { ecc: 'M', border: 4 }))}`}
              width={320}
              height={320}
            />
            <figcaption>
              <ol className="steps">
                <li>Point your phone’s camera at the code.</li>
                <li>Enter your email, and open the link that we send.</li>
                <li>Add the menu to your home screen, and sign in there.</li>
              </ol>
            </figcaption>
          </figure>
          <div className="stack screen-only">
            <CopyField name="link" label="Or send the link" value={link} />
            <p className="small">
              Anyone with the code can join as an employee and read the menu, so post it where only
              staff go.
            </p>
            <div className="cluster">
              <button type="button" className="button compact" onClick={() => print()}>
                Print
              </button>
              <ActionButton label="Revoke" question="Revoke this link?" run={() => reset(false)}>
                The link and every printed code stop working. Those who already joined keep their
                access, and you can make a new link.
              </ActionButton>
            </div>
          </div>
        </>
      )}
    </Screen>
  );
}
