import { t } from '@lingui/core/macro';
import type { Fact } from '../../../domain/training/course.ts';
import type { TeamReport } from '../../../domain/training/team-report.ts';
import { SomeOf } from '../../ui/some-of.tsx';
import { factName } from '../../words/topics.ts';
import { enumerated } from '../../words/format.ts';

interface Props {
  report: TeamReport;
  facts: Fact[];
}

/** The report names facts by key. One that has just left the menu is dropped. */
export function resolved<T extends { fact: string }>(entries: T[], facts: Fact[]) {
  const byKey = new Map(facts.map((fact) => [fact.key, fact]));
  return entries.flatMap((entry) => {
    const fact = byKey.get(entry.fact);
    return fact
      ? {
          ...entry,
          isAllergen: fact.isAllergen,
          name: factName(fact),
        }
      : [];
  });
}

function namesOf(ids: string[], { people }: TeamReport): string {
  const names = people.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  return names.length > 1 && names.length === people.length ? t`Everyone` : enumerated(names);
}

export function ChangesWaiting({ report, facts }: Props) {
  const changes = resolved(report.changes, facts).sort(
    (a, b) => Number(b.isAllergen) - Number(a.isAllergen),
  );
  return (
    <section className="menu-section" aria-label={t`Changes not yet learned`}>
      <h2>{t`Changes not yet learned`}</h2>
      {changes.length === 0 && (
        <p className="small">{t`Nobody is working from an old version of the menu.`}</p>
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
    <section className="menu-section" aria-label={t`Most missed`}>
      <h2>{t`Most missed`}</h2>
      <p className="small">
        {missed.length > 0
          ? t`In the last two weeks.`
          : t`Nothing was missed in the last two weeks.`}
      </p>
      <ul className="plain-list rows">
        {missed.map(({ fact, name, misses, asked }) => (
          <li key={fact}>
            <span className="row-text">{name}</span>
            <span className="small">{t`${misses} of ${asked}`}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
