import { useSignals } from '@preact/signals-react/runtime';
import { useState } from 'react';
import { fieldGroup } from '../../../domain/form-fields.ts';
import { fullName, initials, ROLE_LABELS } from '../../../domain/team/member.ts';
import { listed } from '../../../domain/wording.ts';
import { resultOf } from '../../../lib/query-result.ts';
import { supabase } from '../../../lib/supabase.ts';
import type { Workspace } from '../../../domain/team/workspace.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { NameFields, nameShape } from '../../ui/name-fields.tsx';
import { Screen } from '../../ui/screen.tsx';
import { explainFailure } from '../../words/failures.ts';
import { refresh, worksOffline } from '../../sync/membership.ts';
import { syncAnswers } from '../../sync/study-log.ts';
import { AccountExits } from './account-exits.tsx';
import { OwnData } from './own-data.tsx';

export function AccountScreen({ workspace }: { workspace: Workspace }) {
  useSignals();
  const { member, company, restaurants } = workspace;
  const places = listed(restaurants.map(({ name }) => name));

  return (
    <Screen title="Account">
      <div className="person">
        <span className="avatar" aria-hidden="true">
          {initials(member)}
        </span>
        <p>
          <strong>{fullName(member)}</strong>
          <br />
          {ROLE_LABELS[member.role]} at {places || company.name}
        </p>
      </div>
      {!places && (
        <p className="notice">
          You are not assigned to a restaurant. Ask a director, or open a restaurant’s join link.
        </p>
      )}
      <NameForm member={member} />
      <section className="part stack">
        <h2>On your phone</h2>
        <p>
          Add the trainer to your home screen: on an iPhone, Share and then Add to Home Screen; on
          Android, the browser’s menu and then Install.
        </p>
        <p>
          There it keeps your menu, your sign-in and any answers not yet sent. In a browser tab, an
          iPhone can clear all three after seven days without a visit. The installed app starts
          signed out on an iPhone, so sign in there once while you have a connection.
        </p>
        {!worksOffline.value && (
          <p className="notice error">
            This browser will not let us keep the menu, so it needs a connection. A private window
            or a full phone can cause this.
          </p>
        )}
      </section>
      <OwnData />
      <LeaveTeam company={company.name} />
      <AccountExits email={member.email} />
    </Screen>
  );
}

const schema = fieldGroup(nameShape);

function NameForm({ member }: Pick<Workspace, 'member'>) {
  const [saved, setSaved] = useState(false);
  const form = useForm({
    schema,
    failure: explainFailure,
    onEdit: () => setSaved(false),
    async send(names) {
      await resultOf(supabase.rpc('rename_self', names));
      await refresh();
      setSaved(true);
    },
  });
  return (
    <form {...form.props} className="part stack form" aria-label="Your name">
      <NameFields form={form} person={member} />
      <FormActions form={form} label="Save name" busyLabel="Saving…">
        <span role="status">{saved && 'Saved.'}</span>
      </FormActions>
    </form>
  );
}

function LeaveTeam({ company }: { company: string }) {
  const [confirming, setConfirming] = useState(false);
  const [failure, setFailure] = useState<string>();
  const leave = () =>
    syncAnswers()
      .then(() => resultOf(supabase.rpc('leave_company')))
      .then(refresh, (error) => setFailure(explainFailure(error)));

  return (
    <section className="part stack">
      <h2>Moving on</h2>
      <p>An account is on one team at a time. Leave {company} to join another.</p>
      {failure && (
        <p role="alert" className="notice error">
          {failure}
        </p>
      )}
      <p>
        <button type="button" className="button secondary" onClick={() => setConfirming(true)}>
          Leave the team
        </button>
      </p>
      <ConfirmDialog
        title={`Leave ${company}?`}
        action="Leave"
        open={confirming}
        onConfirm={() => void leave()}
        onClose={() => setConfirming(false)}
      >
        Its menu leaves this device. You can come back with a join link, as an employee.
      </ConfirmDialog>
    </section>
  );
}
