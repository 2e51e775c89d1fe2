import { formatDay } from '../../../domain/days.ts';
import { READY_SHARE, type Tally } from '../../../domain/training/readiness.ts';
import { STANDINGS, type PersonReport } from '../../../domain/training/team-report.ts';
import { counted } from '../../../domain/wording.ts';
import { percent, STANDING_LABELS } from './standings.ts';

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

/** People against sections: the share of each that they know. */
export function PeopleGrid({ people }: { people: PersonReport[] }) {
  const sections = [
    ...new Set(people.flatMap((person) => person.sections.map(({ name }) => name))),
  ];
  const sorted = people.toSorted(
    (a, b) => STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing),
  );

  return (
    <div className="scroller" role="region" aria-label="People by section" tabIndex={0}>
      <table className="people-grid">
        <thead>
          <tr>
            <th scope="col">Person</th>
            <th scope="col">Allergens</th>
            {sections.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
            <th scope="col">Last lesson</th>
            <th scope="col">Still to go</th>
            <th scope="col">Ready by</th>
          </tr>
        </thead>
        <tbody>
          {sorted.map((person) => (
            <tr key={person.id}>
              <th scope="row">
                {person.name}{' '}
                <span className={`badge ${TONES[person.standing]}`}>
                  {STANDING_LABELS[person.standing]}
                </span>
              </th>
              <Share tally={person.allergens} enough={1} />
              {sections.map((name) => (
                <Share
                  key={name}
                  tally={person.sections.find((section) => section.name === name)}
                  enough={READY_SHARE}
                />
              ))}
              <td>{person.lastStudiedOn ? formatDay(person.lastStudiedOn) : 'Never'}</td>
              <td>
                {person.lessonsLeft > 0 ? `${counted(person.lessonsLeft, 'lesson')} or more` : '–'}
              </td>
              <td>{formatDay(person.readyBy)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
