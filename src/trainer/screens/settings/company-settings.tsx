import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { fieldGroup, requiredLine } from '../../../domain/form-fields.ts';
import { TextField } from '../../../ui/field.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { deleteCompany, renameCompany } from '../../api/company.ts';
import { exportCompany } from '../../api/exports.ts';
import { change } from '../../sync/queries.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { signOut } from '../../sync/sign-out.ts';
import { ExportButton, ExportProgress, useExportDownload } from '../../ui/export-download.tsx';
import { DialogButton } from '../../ui/manager/dialog-button.tsx';
import { TypedConfirmation } from '../../ui/typed-confirmation.tsx';
import { explainFailure } from '../../words/failures.ts';

export function CompanySettings() {
  const { workspace, today } = useRestaurant();
  const companyName = workspace.company.name;
  const file = useExportDownload(exportCompany, `${companyName} ${today}.json`);

  return (
    <section className="menu-section stack">
      <h2>{t`Company`}</h2>
      <p>
        <Trans>
          The data of <strong>{companyName}</strong> is yours. An export holds all of it:
          restaurants, people, menus, answers and the log.
        </Trans>
      </p>
      {file.hasFailed && (
        <p role="alert" className="notice error">
          {t`We couldn’t export the data. Please try again.`}
        </p>
      )}
      <div className="cluster">
        <DialogButton label={t`Rename the company`} className="button secondary">
          {(close) => <RenameForm name={companyName} onSaved={close} />}
        </DialogButton>
        <ExportButton file={file} label={t`Export all data`} busyLabel={t`Exporting…`} />
        <TypedConfirmation
          action={t`Delete the company`}
          words={companyName}
          onConfirm={(typed) => deleteCompany(typed).then(signOut)}
        >
          <Trans>
            Every restaurant, menu and record is deleted, with your account and those of your staff,
            unless another company knows them. This cannot be undone, so export first.
          </Trans>
        </TypedConfirmation>
      </div>
      <ExportProgress records={file.records} />
    </section>
  );
}

const schema = fieldGroup({ name: requiredLine(() => t`Company name is required`) });

function RenameForm({ name, onSaved }: { name: string; onSaved: () => void }) {
  const form = useForm({
    schema,
    failure: explainFailure,
    send: (fields) => change(renameCompany(fields.name)).then(onSaved),
  });
  return (
    <form {...form.props} className="stack form">
      <TextField name="name" label={t`Company name`} defaultValue={name} error={form.errors.name} />
      <FormActions form={form} label={t`Save`} busyLabel={t`Saving…`} />
    </form>
  );
}
