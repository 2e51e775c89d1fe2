import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import { DAYS_OFF_FORGIVEN, type Badge } from '../../../domain/training/rewards.ts';
import { formatNumber } from '../../words/format.ts';
import { sectionName } from '../../words/sections.ts';

export function Streak({ days, children }: { days: number; children?: ReactNode }) {
  return (
    <div>
      <dt>{t`Streak`}</dt>
      <dd>{plural(days, { one: '# day', other: '# days' })}</dd>
      {children}
    </div>
  );
}

export function Score({ streak, points }: LearnerState) {
  return (
    <dl className="figures">
      <Streak days={streak}>
        <dd className="small">{t`${DAYS_OFF_FORGIVEN} days off won’t break it`}</dd>
      </Streak>
      <div>
        <dt>{t`Points`}</dt>
        <dd>{formatNumber(points)}</dd>
        <dd className="small">{t`Every try earns some`}</dd>
      </div>
    </dl>
  );
}

export function Sections({ allergens, sections }: LearnerState) {
  if (sections.length === 0) return null;
  const meters = [
    { ...allergens, name: t`All allergens` },
    ...sections.map((section) => ({ ...section, name: sectionName(section.name) })),
  ];

  return (
    <section className="menu-section">
      <h2>{t`What you know`}</h2>
      <p className="small">
        <Trans>A fact is known once you have had it right first time, two lessons running.</Trans>
      </p>
      <ul className="plain-list meters">
        {meters.map(({ name, known, learning, total }, index) => (
          <li key={index}>
            <span>{name}</span>
            <span className="small">
              {learning > 0
                ? t`${known} of ${total}, ${learning} on the way`
                : t`${known} of ${total}`}
            </span>
            <span className="meter" aria-hidden="true">
              <span style={{ width: `${(100 * known) / total}%` }} />
              <span style={{ width: `${(100 * learning) / total}%` }} />
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

const BADGES: Record<Badge['code'], (goal: string) => [name: string, how: string]> = {
  'first-shift': (goal) => [t`First shift`, t`Answer ${goal} questions rightly`],
  regular: (goal) => [t`Regular`, t`A streak of ${goal} days`],
  'safe-hands': (goal) => [t`Safe hands`, t`${goal} right allergen answers`],
  comeback: (goal) => [t`Comeback`, t`Turn ${goal} misses into right answers`],
  'full-week': (goal) => [t`Full week`, t`A streak of ${goal} days`],
  'old-hand': (goal) => [t`Old hand`, t`${goal} points`],
};

export function Badges({ badges }: LearnerState) {
  return (
    <section className="menu-section">
      <h2>{t`Badges`}</h2>
      <ul className="plain-list badges">
        {badges.map(({ code, goal, isEarned }) => {
          const [name, how] = BADGES[code](formatNumber(goal));
          return (
            <li key={code} className={isEarned ? 'earned' : undefined}>
              <svg viewBox="0 0 32 32" width="36" height="36" aria-hidden="true">
                <circle cx="16" cy="16" r="14.5" />
                {isEarned && <path d="m10 16.5 4 4 8-9" />}
              </svg>
              <span className="row-text">
                <strong>
                  {name}
                  <span className="visually-hidden">
                    , {isEarned ? t`earned` : t`not yet earned`}
                  </span>
                </strong>
                <span className="small">{how}</span>
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
