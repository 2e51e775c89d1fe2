import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import type { PersonReport } from '../../../domain/training/team-report.ts';
import { LoadFailure } from '../../../ui/outcome.tsx';
import { Loading, Screen } from '../../ui/screen.tsx';
import { useTeamReport } from './use-team-report.ts';

/** Shows its children for the person whom the address names, with word of any refresh that failed. */
export function WithPerson({
  children,
}: {
  children: (person: PersonReport, failure: ReactNode) => ReactNode;
}) {
  const { memberId } = useParams<{ memberId: string }>();
  const query = useTeamReport();
  const person = query.data?.people.find(({ id }) => id === memberId);
  const failure = query.isError && <LoadFailure what={t`the team’s progress`} query={query} />;
  if (person) return children(person, failure);
  if (query.isPending) return <Loading />;
  return (
    <Screen title={failure ? t`Progress` : t`They do not work here`}>
      {failure || <Link href="/progress/team">{t`See who does`}</Link>}
    </Screen>
  );
}
