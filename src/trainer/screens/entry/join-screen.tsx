import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, useState } from 'react';
import { Link, useLocation } from 'wouter';
import * as z from 'zod/mini';
import { fieldGroup } from '../../../domain/form-fields.ts';
import { JOBS } from '../../../domain/team/job.ts';
import type { Named } from '../../../domain/team/member.ts';
import { ErrorSummary } from '../../../ui/error-summary.tsx';
import { Checkbox } from '../../../ui/field.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { SelectField } from '../../../ui/select-field.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { joinRestaurant, lookUpJoinLink, type JoinLink } from '../../api/joining.ts';
import { NameFields, nameShape } from '../../ui/name-fields.tsx';
import { Loading, Screen } from '../../ui/screen.tsx';
import { explainFailure } from '../../words/failures.ts';
import { jobLabel } from '../../words/stages.ts';
import { chooseRestaurant } from '../../sync/restaurant.ts';
import { refresh, membership } from '../../sync/membership.ts';
import { forgetJoin, rememberJoin } from './pending-join.ts';
import { SignInForm } from './sign-in-form.tsx';
import { SignUpForm } from './sign-up-form.tsx';

const lookUp = (code: string) => lookUpJoinLink(code).catch(() => 'failed' as const);

export function JoinScreen({ code }: { code: string }) {
  useSignals();
  const [link, setLink] = useState<JoinLink | 'failed'>();
  useEffect(() => void lookUp(code).then(setLink), [code]);
  const current = membership.value;

  if (link === 'revoked') {
    return (
      <Screen title={t`This link no longer works`} width="form">
        <p>
          <Trans>
            Ask your manager for a new one. If you have joined already, you do not need it.
          </Trans>
        </p>
        <Link className="button" href="/" onClick={() => void forgetJoin()}>
          <Trans>Continue</Trans>
        </Link>
      </Screen>
    );
  }
  if (link === 'failed' || current.is === 'unreachable') {
    const refetch = () => Promise.all([lookUp(code).then(setLink), refresh()]);
    return (
      <Screen title={t`Join your team`} width="form">
        <LoadFailure failure={t`We couldn’t load this invitation.`} query={{ refetch }} />
      </Screen>
    );
  }
  if (!link || current.is === 'loading') return <Loading />;

  const { restaurant } = link;
  return (
    <Screen title={t`Join ${restaurant}`} width="form">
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
        <Trans>Learn the menu in ten minutes a day, and have it in your pocket on the floor.</Trans>
      </p>
      <div className="panel">{hasAccount ? <SignInForm /> : <SignUpForm joinCode={code} />}</div>
      <p>
        <button type="button" className="text-button" onClick={() => setHasAccount(!hasAccount)}>
          {hasAccount ? t`I need an account` : t`I already have an account`}
        </button>
      </p>
    </>
  );
}

const schema = fieldGroup({ ...nameShape, job: z.enum(JOBS), knowsMenu: z.optional(z.string()) });

function JoinForm({ code, person }: { code: string; person?: Named }) {
  const [, navigate] = useLocation();
  const form = useForm({
    schema,
    failure: explainFailure,
    async send({ knowsMenu, ...given }) {
      chooseRestaurant(await joinRestaurant(code, { ...given, knowsMenu: Boolean(knowsMenu) }));
      await Promise.all([forgetJoin(), refresh()]);
      navigate('/', { replace: true });
    },
  });

  return (
    <form {...form.props} className="panel stack form" aria-label={t`Join the team`}>
      <ErrorSummary errors={form.errors} refusals={form.refusals} />
      <div className="stack form" hidden={person !== undefined}>
        <NameFields form={form} person={person} />
        <SelectField
          name="job"
          label={t`Your job`}
          hint={t`It decides what you learn first. A manager can change it.`}
          options={JOBS.map((job) => [job, jobLabel(job)])}
        />
        <Checkbox
          name="knowsMenu"
          label={t`I have worked this menu. Ask me first, and teach me only what I miss.`}
          optional
        />
      </div>
      <p className="small">
        <Trans>
          The restaurant’s managers will see your name, your email, your job, your progress and how
          long you study.
        </Trans>
      </p>
      <p className="small">
        <Trans>
          After joining, add the trainer to your home screen and sign in there once. In a browser
          tab, an iPhone can forget you and your menu after a week away.
        </Trans>
      </p>
      <FormActions form={form} label={t`Join the team`} busyLabel={t`Joining…`}>
        <Link className="text-button" href="/" onClick={() => void forgetJoin()}>
          <Trans>Not now</Trans>
        </Link>
      </FormActions>
    </form>
  );
}
