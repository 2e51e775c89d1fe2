import { t } from '@lingui/core/macro';
import type { UseQueryResult } from '@tanstack/react-query';
import { trackOf } from '../../../domain/team/job.ts';
import { toEpochMs } from '../../../domain/timestamp.ts';
import { toCsv, type CsvColumns } from '../../../lib/csv.ts';
import { download } from '../../../lib/download.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import type { SignOff } from '../../api/sign-offs.ts';
import { useRestaurant } from '../../sync/restaurant.ts';
import { formatDayWithYear } from '../../words/format.ts';
import { jobLabel, stageName } from '../../words/stages.ts';

const stageOf = ({ job, stage }: SignOff) => stageName(trackOf(job), stage);

/** Other programs read these headings, so they are the same in every language. */
const columns: CsvColumns<SignOff> = {
  'First name': ({ firstName }) => firstName,
  'Last name': ({ lastName }) => lastName,
  Email: ({ email }) => email,
  Job: ({ job }) => jobLabel(job),
  Stage: stageOf,
  Day: ({ day }) => day,
  'Signed at': ({ signedAt }) => new Date(toEpochMs(signedAt)).toISOString(),
  'Signed by': ({ signer }) => signer ?? '',
  Questions: ({ questions }) => questions.join('\n'),
};

interface Props {
  query: UseQueryResult<SignOff[]>;
  /** Only this person's. */
  memberId?: string;
}

const recordsOf = ({ query, memberId }: Props) =>
  (query.data ?? []).filter((one) => !memberId || one.memberId === memberId);

export function SignOffExport(props: Props) {
  const { restaurant, today } = useRestaurant();
  const records = recordsOf(props);
  if (props.query.isError) return <LoadFailure what={t`the sign-offs`} query={props.query} />;
  if (records.length === 0) return null;

  const save = () =>
    download(
      new Blob([toCsv({ ...columns, Restaurant: () => restaurant.name }, records)], {
        type: 'text/csv;charset=utf-8',
      }),
      `${restaurant.name} sign-offs ${today}.csv`,
    );
  return (
    <p>
      <button type="button" className="button secondary compact" onClick={save}>
        {t`Export sign-offs`}
      </button>
    </p>
  );
}

export function SignOffList(props: Props) {
  const records = recordsOf(props);
  return (
    <section className="menu-section stack" aria-label={t`Sign-offs`}>
      <h2>{t`Sign-offs`}</h2>
      {props.query.isPending && <p role="status">{t`Loading...`}</p>}
      {props.query.isSuccess && records.length === 0 && <p className="small">{t`None yet.`}</p>}
      {records.toReversed().map((record) => {
        const [stage, job, day] = [
          stageOf(record),
          jobLabel(record.job),
          formatDayWithYear(record.day),
        ];
        const signer = record.signer ?? t`a former manager`;
        return (
          <details key={record.id} className="sign-off">
            <summary>
              <strong>{t`${stage} (${job})`}</strong>{' '}
              <span className="small">{t`${day}, by ${signer}`}</span>
            </summary>
            <ol className="small">
              {record.questions.map((question, index) => (
                <li key={index}>{question}</li>
              ))}
            </ol>
          </details>
        );
      })}
      <SignOffExport {...props} />
    </section>
  );
}
