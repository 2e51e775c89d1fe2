import { t } from '@lingui/core/macro';
import type { LearnerState } from '../../../domain/training/learner-state.ts';
import { DAYS_OFF_FORGIVEN, type Badge } from '../../../domain/training/rewards.ts';
import { Streak } from '../../ui/streak.tsx';
import { formatNumber } from '../../words/format.ts';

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
