import { plural, t } from '@lingui/core/macro';
import { Link } from 'wouter';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import { plainName } from '../../../domain/training/stages.ts';
import { Meter } from '../../ui/meter.tsx';
import { sectionName } from '../../words/sections.ts';

const PRACTICE = '/learn/practice';

export function PracticeList({ allergens, sections, misses }: LearnerState) {
  const meters = [
    { ...allergens, name: t`All allergens`, query: 'of=allergens' },
    ...sections.map((section) => ({
      ...section,
      name: sectionName(section.name),
      query: String(new URLSearchParams({ section: plainName(section.name) })),
    })),
  ];

  return (
    <section className="menu-section">
      <h2>{t`Practice`}</h2>
      <p className="small">{t`As much as you like. It counts, and takes nothing from your lesson.`}</p>
      <ul className="plain-list practice-list">
        {misses.length > 0 && (
          <li>
            <Link className="metered" href={`${PRACTICE}?of=misses`}>
              <span>{t`My misses`}</span>
              <span className="small">
                {plural(misses.length, { other: '# in the last two weeks' })}
              </span>
            </Link>
          </li>
        )}
        {meters.map(({ name, query, ...counts }, index) => (
          <li key={index}>
            <Link className="metered" href={`${PRACTICE}?${query}`}>
              <span>{name}</span>
              <Meter {...counts} />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
