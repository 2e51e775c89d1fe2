import type { Fact } from '../../../domain/training/course.ts';
import type { TeamReport } from '../../../domain/training/team-report.ts';
import { TOPIC_LABELS } from '../../../domain/training/topics.ts';
import { SomeOf } from '../../ui/some-of.tsx';

interface Props {
  report: TeamReport;
  facts: Fact[];
}

/** The report names facts by key. One that has just left the menu is dropped. */
function resolved<T extends { fact: string }>(entries: T[], facts: Fact[]) {
  const byKey = new Map(facts.map((fact) => [fact.key, fact]));
  return entries.flatMap((entry) => {
    const fact = byKey.get(entry.fact);
    return fact
      ? {
          ...entry,
          isAllergen: fact.isAllergen,
          name: `${fact.item.label}: ${TOPIC_LABELS[fact.topic].toLowerCase()}`,
        }
      : [];
  });
}

function namesOf(ids: string[], { people }: TeamReport): string {
  const names = people.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  return names.length > 1 && names.length === people.length ? 'Everyone' : names.join(', ');
}

export function ChangesWaiting({ report, facts }: Props) {
  const changes = resolved(report.changes, facts).sort(
    (a, b) => Number(b.isAllergen) - Number(a.isAllergen),
  );
  return (
    <section className="menu-section" aria-label="Changes not yet learned">
      <h2>Changes not yet learned</h2>
      {changes.length === 0 && (
        <p className="small">Nobody is working from an old version of the menu.</p>
      )}
      <SomeOf all={changes} step={10}>
        {(shown) => (
          <ul className="plain-list rows">
            {shown.map(({ fact, name, waiting }) => (
              <li key={fact}>
                <p className="row-text">
                  {name}
                  <span className="small">{namesOf(waiting, report)}</span>
                </p>
              </li>
            ))}
          </ul>
        )}
      </SomeOf>
    </section>
  );
}

export function MostMissed({ report, facts }: Props) {
  const missed = resolved(report.mostMissed, facts);
  return (
    <section className="menu-section" aria-label="Most missed">
      <h2>Most missed</h2>
      <p className="small">
        {missed.length > 0 ? 'In the last two weeks.' : 'Nothing was missed in the last two weeks.'}
      </p>
      <ul className="plain-list rows">
        {missed.map(({ fact, name, misses, asked }) => (
          <li key={fact}>
            <span className="row-text">{name}</span>
            <span className="small">
              {misses} of {asked}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
