import { t } from '@lingui/core/macro';
import { JOBS, type Job } from '../../../domain/team/job.ts';
import { setMemberJob } from '../../api/teammates.ts';
import { change } from '../../sync/queries.ts';
import { jobLabel } from '../../words/stages.ts';
import { SavedSelect } from './saved-select.tsx';

export function JobSelect({ id, name, job }: { id: string; name: string; job: Job }) {
  return (
    <SavedSelect
      label={t`Job of ${name}`}
      value={job}
      options={JOBS.map((one) => [one, jobLabel(one)] as const)}
      save={(chosen) => change(setMemberJob(id, chosen))}
    />
  );
}
