import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { fieldGroup } from '../../../domain/form-fields.ts';
import { fullName, initials } from '../../../domain/team/member.ts';
import type { Workspace } from '../../../domain/team/workspace.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { leaveCompany, renameSelf } from '../../api/profile.ts';
import { NameFields, nameShape } from '../../ui/name-fields.tsx';
import { Screen } from '../../ui/screen.tsx';
import { explainFailure } from '../../words/failures.ts';
import { listed } from '../../words/format.ts';
import { roleLabel } from '../../words/roles.ts';
import { refresh } from '../../sync/membership.ts';
import { syncAnswers } from '../../sync/study-log.ts';
import { AccountExits } from '../../ui/account-exits.tsx';
import { LanguageChoice } from '../../ui/language-choice.tsx';
import { OwnData } from '../../ui/own-data.tsx';
import { MyMail } from './my-mail.tsx';
import { MyReminders } from './my-reminders.tsx';
import { ThisPhone } from './this-phone.tsx';

export function AccountScreen({ workspace }: { workspace: Workspace }) {
  const { member, company, restaurants } = workspace;
  const role = roleLabel(member.role);
  const workplaces = listed(restaurants.map(({ name }) => name)) || company.name;

  return (
    <Screen title={t`Account`}>
      <div className="person">
        <span className="avatar" aria-hidden="true">
          {initials(member)}
        </span>
        <p>
          <strong>{fullName(member)}</strong>
          <br />
          <Trans>
            {role} at {workplaces}
          </Trans>
        </p>
      </div>
      {restaurants.length === 0 && (
        <p className="notice">
          <Trans>
            You are not assigned to a restaurant. Ask a director, or open a restaurant’s join link.
          </Trans>
        </p>
      )}
      <LanguageChoice />
      <MyReminders />
      <ThisPhone />
      <MyMail />
      <NameForm member={member} />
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
      await renameSelf(names);
      await refresh();
      setSaved(true);
    },
  });
  return (
    <form {...form.props} className="part stack form" aria-label={t`Your name`}>
      <NameFields form={form} person={member} />
      <FormActions form={form} label={t`Save name`} busyLabel={t`Saving…`}>
        <span role="status">{saved && t`Saved.`}</span>
      </FormActions>
    </form>
  );
}

function LeaveTeam({ company }: { company: string }) {
  const [confirming, setConfirming] = useState(false);
  const [failure, setFailure] = useState<string>();
  const leave = () =>
    syncAnswers()
      .then(leaveCompany)
      .then(refresh, (error) => setFailure(explainFailure(error)));

  return (
    <section className="part stack">
      <h2>
        <Trans>Moving on</Trans>
      </h2>
      <p>
        <Trans>An account is on one team at a time. Leave {company} to join another.</Trans>
      </p>
      {failure && (
        <p role="alert" className="notice error">
          {failure}
        </p>
      )}
      <p>
        <button type="button" className="button secondary" onClick={() => setConfirming(true)}>
          <Trans>Leave the team</Trans>
        </button>
      </p>
      <ConfirmDialog
        title={t`Leave ${company}?`}
        action={t`Leave`}
        open={confirming}
        onConfirm={() => void leave()}
        onClose={() => setConfirming(false)}
      >
        <Trans>
          Its menu leaves this device. You can come back with a join link, as an employee.
        </Trans>
      </ConfirmDialog>
    </section>
  );
}
