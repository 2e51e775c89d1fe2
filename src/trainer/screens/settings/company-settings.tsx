import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { fieldGroup, requiredLine } from '../../../domain/form-fields.ts';
import { TextField } from '../../../ui/field.tsx';
import { FormActions } from '../../../ui/form-actions.tsx';
import { useForm } from '../../../ui/use-form.ts';
import { deleteCompany, renameCompany } from '../../api/company.ts';
import { exportCompany } from '../../api/exports.ts';
import { exportPhotos, hasAnyPhoto } from '../../api/photo-export.ts';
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
  const photos = usePhotoExport(`${companyName} ${today}.zip`);
  const stored = useQuery({ queryKey: ['has-photos'], queryFn: hasAnyPhoto });
  const hasPhotos = stored.data ?? (stored.isError || workspace.items.some(({ photo }) => photo));

  return (
    <section className="menu-section stack">
      <h2>{t`Company`}</h2>
      <p>
        <Trans>
          The data of <strong>{companyName}</strong> is yours. An export holds all of it:
          restaurants, people, menus, answers and the log.
        </Trans>
        {hasPhotos && <> {t`The photos come in a file of their own, so export both.`}</>}
      </p>
      {photos.missing > 0 && (
        <p role="alert" className="notice error">
          <Plural
            value={photos.missing}
            one="# photo could not be found, and is not in the export."
            other="# photos could not be found, and are not in the export."
          />
        </p>
      )}
      {(file.hasFailed || photos.hasFailed) && (
        <p role="alert" className="notice error">
          {t`We couldn’t export the data. Please try again.`}
        </p>
      )}
      <div className="cluster">
        <DialogButton label={t`Rename the company`} className="button secondary">
          {(close) => <RenameForm name={companyName} onSaved={close} />}
        </DialogButton>
        <ExportButton file={file} label={t`Export all data`} busyLabel={t`Exporting…`} />
        {hasPhotos && (
          <ExportButton file={photos} label={t`Export the photos`} busyLabel={t`Exporting…`} />
        )}
        <TypedConfirmation
          action={t`Delete the company`}
          words={companyName}
          onConfirm={(typed) => deleteCompany(typed).then(signOut)}
        >
          <Trans>
            Every restaurant, menu, photo and record is deleted, with your account and those of your
            staff, unless another company knows them. This cannot be undone, so export first.
          </Trans>
        </TypedConfirmation>
      </div>
      <ExportProgress records={file.records + photos.records} />
    </section>
  );
}

function usePhotoExport(fileName: string) {
  const [missing, setMissing] = useState(0);
  const file = useExportDownload(
    (onProgress) => {
      setMissing(0);
      return exportPhotos(onProgress, () => setMissing((count) => count + 1));
    },
    fileName,
    'application/zip',
  );
  return { ...file, missing };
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
