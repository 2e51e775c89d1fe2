import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import * as z from 'zod/mini';
import { fieldGroup } from '../../../domain/form-fields.ts';
import { ApiError, callApi } from '../../../lib/http.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { NameFields, nameShape } from '../../ui/name-fields.tsx';
import { Loading, Screen } from '../../ui/screen.tsx';
import { explainFailure } from '../../words/failures.ts';
import { chooseRestaurant } from '../../sync/restaurant.ts';
import { refresh, membership } from '../../sync/membership.ts';
import { forgetJoin, rememberJoin } from './pending-join.ts';
import { SignInForm } from './sign-in-form.tsx';
import { SignUpForm } from './sign-up-form.tsx';

type Lookup = { restaurant: string } | 'revoked' | 'failed';

async function lookUp(code: string): Promise<Lookup> {
  try {
    const response = await callApi(`joinLink?code=${encodeURIComponent(code)}`);
    return z.parse(z.object({ restaurant: z.string() }), await response.json());
  } catch (error) {
    return error instanceof ApiError && error.status === 404 ? 'revoked' : 'failed';
  }
}

export function JoinScreen({ code }: { code: string }) {
  useSignals();
  const [link, setLink] = useState<Lookup>();
  useEffect(() => void lookUp(code).then(setLink), [code]);
  const current = membership.value;

  if (link === 'revoked') {
    return (
      <Screen title="This link no longer works" width="form">
        <p>Ask your manager for a new one. If you have joined already, you do not need it.</p>
        <Link className="button" href="/" onClick={() => void forgetJoin()}>
          Continue
        </Link>
      </Screen>
    );
  }
  if (link === 'failed' || current.is === 'unreachable') {
    const refetch = () => Promise.all([lookUp(code).then(setLink), refresh()]);
    return (
      <Screen title="Join your team" width="form">
        <LoadFailure what="this invitation" query={{ refetch }} />
      </Screen>
    );
  }
  if (!link || current.is === 'loading') return <Loading />;

  return (
    <Screen title={`Join ${link.restaurant}`} width="form">
      {current.is === 'signed-out' ? (
        <AccountFirst code={code} />
      ) : (
        <JoinForm
          code={code}
          person={current.is === 'member' ? current.workspace.member : undefined}
        />
      )}
    </Screen>
  );
}

function AccountFirst({ code }: { code: string }) {
  const [hasAccount, setHasAccount] = useState(false);
  useEffect(() => rememberJoin(code), [code]);
  return (
    <>
      <p className="lede">
        Learn the menu in ten minutes a day, and have it in your pocket on the floor.
      </p>
      <div className="panel">{hasAccount ? <SignInForm /> : <SignUpForm joinCode={code} />}</div>
      <p>
        <button type="button" className="text-button" onClick={() => setHasAccount(!hasAccount)}>
          {hasAccount ? 'I need an account' : 'I already have an account'}
        </button>
      </p>
    </>
  );
}

const schema = fieldGroup(nameShape);

function JoinForm({
  code,
  person,
}: {
  code: string;
  person?: { firstName: string; lastName: string };
}) {
  const [, navigate] = useLocation();
  const form = useForm({
    schema,
    failure: explainFailure,
    async send(names) {
      chooseRestaurant(await resultOf(supabase.rpc('join_restaurant', { code, ...names })));
      await Promise.all([forgetJoin(), refresh()]);
      navigate('/', { replace: true });
    },
  });

  return (
    <form {...form.props} className="panel stack form" aria-label="Join the team">
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      <div hidden={person !== undefined}>
        <NameFields form={form} person={person} />
      </div>
      <p className="small">
        The restaurant’s managers will see your name, your email, your progress and how long you
        study.
      </p>
      <p className="small">
        After joining, add the trainer to your home screen and sign in there once. In a browser tab,
        an iPhone can forget you and your menu after a week away.
      </p>
      <FormActions form={form} label="Join the team" busyLabel="Joining…">
        <Link className="text-button" href="/" onClick={() => void forgetJoin()}>
          Not now
        </Link>
      </FormActions>
    </form>
  );
}
