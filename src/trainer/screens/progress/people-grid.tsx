import { t } from '@lingui/core/macro';
import { Link } from 'wouter';
import { trackOf } from '../../../domain/team/job.ts';
import { STATUSES } from '../../../domain/training/pace.ts';
import type { PersonReport } from '../../../domain/training/team-report.ts';
import { DataTable, type Column } from '../../../ui/data-table.tsx';
import type { SignOff } from '../../api/sign-offs.ts';
import { enumerated, formatShortDay } from '../../words/format.ts';
import { jobLabel, stageName } from '../../words/stages.ts';
import { percent } from './figures.ts';
import { useNudges } from './nudge.tsx';
import { StatusBadges } from './status-badges.tsx';

function stageOf({ path }: PersonReport): string {
  const tally = path.stages.find(({ stage }) => stage === path.stage);
  const [name, share] = [stageName(trackOf(path.job), path.stage), tally ? percent(tally) : ''];
  const learning = tally?.learning ?? 0;
  return learning > 0 ? t`${name}: ${share}, ${learning} on the way` : t`${name}: ${share}`;
}

/** Where each person stands. Their name leads to their page. */
export function PeopleGrid({ people, signOffs }: { people: PersonReport[]; signOffs?: SignOff[] }) {
  const nudgeFor = useNudges(people);
  const place = ({ path }: PersonReport) => STATUSES.indexOf(path.status);
  const byPerson = Map.groupBy(signOffs ?? [], ({ memberId }) => memberId);
  function signedOff({ id, path }: PersonReport): string {
    const track = trackOf(path.job);
    const own = byPerson.get(id)?.filter(({ job }) => trackOf(job) === track) ?? [];
    const stages = [...new Set(own.map(({ stage }) => stage))].sort();
    if (stages.length > 0) return enumerated(stages.map((stage) => stageName(track, stage)));
    return signOffs ? t`Not yet` : '…';
  }

  const columns: Column<PersonReport>[] = [
    {
      label: t`Person`,
      cell: (person) => (
        <div>
          <Link className="person-link" href={`/progress/team/${person.id}`}>
            {person.name}
          </Link>{' '}
          <span className="small">{jobLabel(person.path.job)}</span>
          <StatusBadges path={person.path} />
          {nudgeFor(person)}
        </div>
      ),
    },
    { label: t`Working on`, cell: stageOf },
    { label: t`Allergens`, cell: ({ path }) => percent(path.allergens) },
    {
      label: t`Ready by`,
      cell: ({ path }) => (path.expectedOn ? formatShortDay(path.expectedOn) : '–'),
    },
    {
      label: t`Last lesson`,
      cell: ({ lastStudiedOn }) => (lastStudiedOn ? formatShortDay(lastStudiedOn) : t`Never`),
    },
    { label: t`Signed off`, cell: signedOff },
  ];
  const rows = people.toSorted((a, b) => place(a) - place(b));
  return <DataTable caption={t`People`} columns={columns} rows={rows} />;
}
