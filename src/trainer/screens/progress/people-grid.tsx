import { plural, t } from '@lingui/core/macro';
import { STATUSES } from '../../../domain/training/learner-state.ts';
import { READY_SHARE, type Tally } from '../../../domain/training/readiness.ts';
import type { PersonReport } from '../../../domain/training/team-report.ts';
import { formatDay } from '../../words/format.ts';
import { sectionName } from '../../words/sections.ts';
import { percent, statusName } from './figures.ts';

const TONES = {
  ready: 'gain',
  'on-track': '',
  behind: 'alert',
  stopped: 'alert',
  'not-started': '',
};

function Share({ tally, enough }: { tally?: Tally; enough: number }) {
  const share = tally && tally.total > 0 ? tally.known / tally.total : 0;
  return (
    <td className={share >= enough ? 'enough' : share >= 0.5 ? 'half' : undefined}>
      {tally ? percent(tally) : '–'}
    </td>
  );
}

const stillToGo = ({ lessonsLeft }: PersonReport) =>
  lessonsLeft > 0
    ? plural(lessonsLeft, { one: '# lesson or more', other: '# lessons or more' })
    : '–';

/** People against sections: the share of each that they know. */
export function PeopleGrid({ people }: { people: PersonReport[] }) {
  const sections = [
    ...new Set(people.flatMap((person) => person.sections.map(({ name }) => name))),
  ];
  const sorted = people.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));

  return (
    <div className="scroller" role="region" aria-label={t`People by section`} tabIndex={0}>
      <table className="people-grid">
        <thead>
          <tr>
            <th scope="col">{t`Person`}</th>
            <th scope="col">{t`Allergens`}</th>
            {sections.map((name) => (
              <th key={name} scope="col">
                {sectionName(name)}
              </th>
            ))}
            <th scope="col">{t`Last lesson`}</th>
            <th scope="col">{t`Still to go`}</th>
            <th scope="col">{t`Ready by`}</th>
          </tr>
        </thead>
        <tbody>
          {sorted.map((person) => (
            <tr key={person.id}>
              <th scope="row">
                {person.name}{' '}
                <span className={`badge ${TONES[person.status]}`}>{statusName(person.status)}</span>
              </th>
              <Share tally={person.allergens} enough={1} />
              {sections.map((name) => (
                <Share
                  key={name}
                  tally={person.sections.find((section) => section.name === name)}
                  enough={READY_SHARE}
                />
              ))}
              <td>{person.lastStudiedOn ? formatDay(person.lastStudiedOn) : t`Never`}</td>
              <td>{stillToGo(person)}</td>
              <td>{formatDay(person.readyBy)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
