import { t } from '@lingui/core/macro';
import { exportAccount, type Export } from '../api/exports.ts';
import { syncAnswers } from '../sync/study-log.ts';
import { ExportProgress, useExportDownload } from './export-download.tsx';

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
        <button
          type="button"
          className="button secondary"
          aria-disabled={file.isBusy || undefined}
          onClick={file.start}
        >
          {file.isBusy ? t`Fetching…` : t`Download my data`}
        </button>
      </p>
      <ExportProgress records={file.records} />
    </section>
  );
}
