import { t } from '@lingui/core/macro';
import { exportAccount, type Export } from '../api/exports.ts';
import { syncAnswers } from '../sync/study-log.ts';
import { ExportButton, ExportProgress, useExportDownload } from './export-download.tsx';

const withUnsentAnswers: Export = async function* (onProgress) {
  await syncAnswers();
  yield* exportAccount(onProgress);
};

export function OwnData() {
  const file = useExportDownload(withUnsentAnswers, 'my-data.json');

  return (
    <section className="part stack">
      <h2>{t`Your data`}</h2>
      <p>{t`One file holds your account, your answers and the time that you spent on each.`}</p>
      {file.hasFailed && (
        <p role="alert" className="notice error">
          {t`We couldn’t fetch your data. Check your connection, then try again.`}
        </p>
      )}
      <p>
        <ExportButton file={file} label={t`Download my data`} busyLabel={t`Fetching…`} />
      </p>
      <ExportProgress records={file.records} />
    </section>
  );
}
